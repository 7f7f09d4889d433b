format: 1
kind: scenario
name: A rocket explodes on the first thing in line
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [8, 6], side: se}
    - {type: item, at: [9, 6]}
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, items: [rocket]}
    - {at: [13, 6], facing: e}
actions:
  - {use: rocket}
expect:
  damage: [0, 0]
  tokens: {barrier: [[8, 6]], item: null}
  used: [rocket]
