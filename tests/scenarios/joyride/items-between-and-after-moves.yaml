format: 1
kind: scenario
name: Items can be used between the two moves, and after the second
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, dice: [1, 3], items: [mine, oil-slick]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2]
actions:
  - {lock: [3]}
  - {use: mine, at: [6, 6]}
  - {roll: 2}
  - {use: oil-slick, at: [8, 6]}
expect:
  tokens: {mine: [[6, 6]], oil-slick: [[8, 6]]}
  seat: 1
