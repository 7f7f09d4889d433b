format: 1
kind: track
name: Crab Cove
description: The beast keeps to its platforms. The crab goes wherever the leader does.
ruleset: joyride
map: volcano-island
laps: 2
difficulty: Low
start: {from: [12, 18], to: [15, 24], facing: e}
checkpoints:
  - {from: [23, 9], to: [30, 9], item: true}
  - {from: [13, 5], to: [16, 0]}
  - {from: [1, 15], to: [8, 15], item: true}
tokens:
  - {type: giant-crab, at: [27, 14]}
  - {type: hippaboon, at: [12, 6]}
