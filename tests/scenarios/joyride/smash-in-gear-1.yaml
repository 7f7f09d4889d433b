format: 1
kind: scenario
name: A Smash in gear 1 does no damage
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [7, 6], side: se}
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2]
actions:
  - {roll: 1}
expect:
  fronts: [[6, 6], [3, 10]]
  damage: [0, 0]
  seat: 1
