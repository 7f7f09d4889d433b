format: 1
kind: mod
id: magnet
name: Magnet
version: "2.0"
description: A magnet for Crash Cup, whose pull bends the path of a passing car.
