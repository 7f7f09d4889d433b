format: 1
kind: scenario
name: Driving over a placed item picks it up
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: item, at: [7, 6]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
  supply: [rocket]
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[9, 6], [3, 10]]
  items: [[rocket], []]
  tokens: {}
