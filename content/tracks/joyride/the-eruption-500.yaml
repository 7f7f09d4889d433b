format: 1
kind: track
name: The Eruption 500
description: >-
  The start line lies just over the jungle from the crater, and a long way round by road. Pour
  lava across the trees, and there is a way through for those who can bear it.
order: 10
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: Medium
options: {eruption: true}
lava_tiles: 10
start: {from: [17, 0], to: [19, 5], facing: e}
checkpoints:
  - {from: [23, 9], to: [30, 9], item: true}
  - {from: [15, 12], to: [12, 18], item: true}
