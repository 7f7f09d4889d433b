format: 1
kind: track
name: Revenge of the Mutant
description: >-
  The Hippaboon has found a volcano. Two hairpins and a squeeze behind the crater, all round the
  jungle where it sits. Mind the lava that it drips wherever it has been.
order: 11
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: High
options: {beast_drips_lava: true}
lava_tiles: 10
start: {from: [15, 0], to: [12, 5], facing: w}
checkpoints:
  - {from: [17, 10], to: [19, 6], item: true}
  - {from: [23, 9], to: [30, 9], item: true}
tokens:
  - {type: hippaboon, at: [16, 6]}
