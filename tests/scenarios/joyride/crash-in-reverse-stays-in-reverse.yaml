format: 1
kind: scenario
name: A Smash in reverse does no damage and leaves the car in reverse
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [2, 6], facing: e, gear: 0}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3]
actions:
  - {roll: 0}
expect:
  fronts: [[1, 6], [3, 10]]
  gears: [0, 1]
  damage: [0, 0]
  seat: 1
