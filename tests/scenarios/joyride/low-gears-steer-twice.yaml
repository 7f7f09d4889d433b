format: 1
kind: scenario
name: In gear 2 a car steers before each of its two moves
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, dice: [1, 2]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {lock: [1], steer: right}
  - {roll: 2, steer: right}
expect:
  fronts: [[3, 9], [3, 10]]
  facings: [sw, e]
