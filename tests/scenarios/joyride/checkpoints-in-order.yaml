format: 1
kind: scenario
name: A checkpoint out of order does not count
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 8], to: [19, 8]}, {from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {roll: 1}
expect:
  checkpoints: [0, 0]
