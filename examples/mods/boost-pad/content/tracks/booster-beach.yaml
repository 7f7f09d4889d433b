format: 1
kind: track
name: Booster Beach
description: Line up before you hit a pad, or it flings you at the sea.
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
  - {type: boost-pad, at: [18, 20]}
  - {type: boost-pad, at: [17, 21]}
  - {type: boost-pad, at: [21, 3]}
  - {type: boost-pad, at: [20, 2]}
  - {type: boost-pad, at: [9, 20]}
