format: 1
kind: track
name: Oil Spill Special
description: >-
  Flat out round the beach. Meet a slick in line with the shore and it flings you down the sand;
  meet it askew and it flings you at the sea. For a longer race, choose three laps.
order: 6
ruleset: joyride
map: volcano-island
players: [2, 3, 4]
laps: 2
difficulty: Low
start: {from: [12, 18], to: [9, 24], facing: e}
checkpoints:
  - {from: [23, 9], to: [30, 9], item: true}
  - {from: [13, 5], to: [16, 0]}
  - {from: [1, 15], to: [8, 15], item: true}
tokens:
  - {type: oil-slick, at: [17, 22]}
  - {type: oil-slick, at: [27, 18]}
  - {type: oil-slick, at: [4, 16]}
  - {type: oil-slick, at: [8, 22]}
