format: 1
kind: track
name: Temptation Ridge
description: >-
  The wing has lost its lip, so you can drive up it, and so can a rocket. Eight items lie on the
  ridge behind the crater, and the way on from them is through lava.
order: 8
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: Low
options: {jumps: false}
start: {from: [9, 18], to: [12, 24], facing: e}
checkpoints:
  - {from: [17, 11], to: [23, 11], item: true}
  - {from: [1, 15], to: [8, 15]}
tokens:
  # The lava pool
  - {type: lava, at: [16, 7], side: e}
  - {type: lava, at: [14, 7], side: e}
  - {type: lava, at: [14, 8], side: se}
  # The loot
  - {type: item, at: [15, 8]}
  - {type: item, at: [16, 8]}
  - {type: item, at: [17, 8]}
  - {type: item, at: [18, 8]}
  - {type: item, at: [15, 9]}
  - {type: item, at: [16, 9]}
  - {type: item, at: [17, 9]}
  - {type: item, at: [18, 9]}
