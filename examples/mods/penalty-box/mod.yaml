format: 1
kind: mod
id: penalty-box
name: Penalty Box
version: "1.0"
description: A house rule for every Joyride track. Side-swipe a rival, and you miss a turn.
