format: 1
kind: track
name: Revenge of the Mutant
description: >-
  The Hippaboon has found a volcano. Hook round the jungle, squeeze past the crater and turn hard
  for the wing, and mind the lava that it drips wherever it has been.
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: High
options: {beast_drips_lava: true}
lava_tiles: 10
start: {from: [16, 0], to: [13, 5], facing: w}
checkpoints:
  - {from: [15, 12], to: [12, 18], item: true}
  - {from: [23, 18], to: [20, 24], item: true}
  - {from: [23, 9], to: [30, 9]}
tokens:
  - {type: hippaboon, at: [16, 6]}
