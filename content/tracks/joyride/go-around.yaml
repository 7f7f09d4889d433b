format: 1
kind: track
name: Go-Around
description: >-
  Peel off the main runway, loop round a lawn and come back down it, across the noses of those
  behind you. Then do the same at the other end. The Hippaboon has taken over the terminal.
order: 14
ruleset: joyride
map: tailwind-airfield
players: [2, 3, 4]
laps: 2
difficulty: Medium
start: {from: [19, 16], to: [16, 10], facing: e}
checkpoints:
  - {from: [30, 7], to: [25, 7]}
  - {from: [37, 10], to: [32, 10], item: true}
  - {from: [12, 7], to: [7, 7]}
  - {from: [6, 10], to: [1, 10], item: true}
tokens:
  - {type: hippaboon, at: [19, 9]}
