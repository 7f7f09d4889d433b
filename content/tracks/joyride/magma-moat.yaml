format: 1
kind: track
name: Magma Moat
description: >-
  Down the mountain, along the south beach and up again. Lava has melted the lip of the wing, so
  there is a short way up, with presents at the top. It will cost you.
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: Temptation
start: {from: [13, 6], to: [15, 10], facing: e}
checkpoints:
  - {from: [23, 15], to: [30, 15], item: true}
  - {from: [23, 18], to: [20, 24]}
tokens:
  # The moat
  - {type: lava, at: [14, 18], side: nw}
  - {type: lava, at: [15, 18], side: nw}
  - {type: lava, at: [16, 18], side: nw}
  - {type: lava, at: [17, 18], side: nw}
  - {type: lava, at: [18, 18], side: nw}
  # The presents
  - {type: item, at: [13, 16]}
  - {type: item, at: [14, 16]}
  - {type: item, at: [15, 16]}
