format: 1
kind: mod
id: teleporters
name: Teleporters
version: "1.0"
description: A pair of pads for Joyride. Drive on to one, and come out at the other.
