format: 1
kind: scenario
name: Reverse is one below gear 1, with one die, backwards
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3]
actions:
  - {roll: 0}
expect:
  fronts: [[5, 6], [3, 10]]
  gears: [0, 1]
  dice: [[3], []]
