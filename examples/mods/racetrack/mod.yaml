format: 1
kind: mod
id: racetrack
name: Racetrack
version: "1.0"
description: The pencil-and-paper game of vector racing, as a whole new ruleset.
script: main.py
