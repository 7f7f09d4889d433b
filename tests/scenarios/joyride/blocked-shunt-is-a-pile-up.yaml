format: 1
kind: scenario
name: A push that is blocked is a Pile-Up, and never drops a car below gear 1
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [10, 6], side: se}
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e, gear: 1}
    - {at: [8, 6], facing: e}
dice: [3]
actions:
  - {roll: 1}
expect:
  fronts: [[7, 6], [9, 6]]
  gears: [1, 2]
  damage: [0, 0]
