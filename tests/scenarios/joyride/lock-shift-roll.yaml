format: 1
kind: scenario
name: Locked dice move first and stay; the rest are thrown after the shift
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, dice: [1, 3]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {lock: [3]}
  - {roll: 3}
expect:
  fronts: [[10, 6], [3, 10]]
  gears: [3, 1]
  dice: [[2, 2, 3], []]
  seat: 1
