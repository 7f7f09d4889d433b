format: 1
kind: mod
id: homing-missile
name: Homing Missile
version: "1.0"
description: A new item for every Joyride track. It finds any rival that is near enough.
