format: 1
kind: track
name: Crater Circuit
description: >-
  Up the west side, round the crater's lip and off the wing. Each gate that you take lets you pour
  lava, and the cars behind have to come this way too.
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
  - {from: [17, 10], to: [19, 6], item: true}
