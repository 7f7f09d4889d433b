format: 1
kind: track
name: Pit Lane
description: Mines on the shore, and a row of pits after the last bend.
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
  - {type: mine, at: [25, 17]}
  - {type: mine, at: [22, 3]}
  - {type: mine, at: [6, 7]}
  - {type: pit, at: [10, 19]}
  - {type: pit, at: [11, 20]}
  - {type: pit, at: [11, 21]}
