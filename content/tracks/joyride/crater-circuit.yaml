format: 1
kind: track
name: Crater Circuit
description: >-
  Up the west side, past the crater on either hand, and off the wing. Each gate that you take lets
  you pour lava, and the cars behind have to come this way too.
order: 9
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: Low
options: {eruption: true}
lava_tiles: 10
start: {from: [12, 18], to: [15, 24], facing: w}
checkpoints:
  - {from: [1, 15], to: [8, 15], item: true}
  - {from: [21, 9], to: [18, 15], item: true}
