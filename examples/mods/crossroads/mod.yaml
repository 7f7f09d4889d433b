format: 1
kind: mod
id: crossroads
name: Crossroads
version: "1.0"
description: A Grand Prix road with forks, a bridge, ladders, slides and a toll gate.
