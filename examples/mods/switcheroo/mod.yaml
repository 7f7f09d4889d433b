format: 1
kind: mod
id: switcheroo
name: Switcheroo
version: "1.0"
description: A fourth ability for Joyride's Blue Streak, which trades places with a rival.
