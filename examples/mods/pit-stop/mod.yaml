format: 1
kind: mod
id: pit-stop
name: Pit Stop
version: "1.0"
description: Pits for Joyride. A damaged car may stop in one to be mended.
