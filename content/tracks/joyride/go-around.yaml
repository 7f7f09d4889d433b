format: 1
kind: track
name: Go-Around
description: >-
  Land on the main runway, miss your turning and go round again, across the noses of those behind
  you. The Hippaboon has taken over the terminal.
order: 14
ruleset: joyride
map: tailwind-airfield
players: [2, 3, 4]
laps: 2
difficulty: Medium
start: {from: [17, 5], to: [15, 0], facing: e}
checkpoints:
  - {from: [29, 16], to: [32, 10], item: true}
  - {from: [13, 8], to: [8, 8]}
  - {from: [7, 8], to: [2, 8], item: true}
tokens:
  - {type: hippaboon, at: [19, 9]}
