format: 1
kind: track
name: Magma Moat
description: >-
  Along the south beach, then up the mountain and round the crater. Lava has melted the lip of the
  wing, so there is a short way up, with presents at the top. It will cost you.
order: 7
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: Temptation
start: {from: [24, 16], to: [30, 16], facing: sw}
checkpoints:
  - {from: [17, 19], to: [15, 24]}
  - {from: [17, 10], to: [19, 6], item: true}
tokens:
  # The moat
  - {type: lava, at: [13, 18], side: nw}
  - {type: lava, at: [14, 18], side: nw}
  - {type: lava, at: [15, 18], side: nw}
  - {type: lava, at: [16, 18], side: nw}
  - {type: lava, at: [17, 18], side: nw}
  # The presents
  - {type: item, at: [13, 16]}
  - {type: item, at: [14, 16]}
  - {type: item, at: [15, 16]}
