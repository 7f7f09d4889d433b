format: 1
kind: scenario
name: A lap ends when a car with every checkpoint enters the start gate from behind
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [6, 13], facing: e, gear: 1, checkpoints: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {roll: 1, steer: left}
expect:
  laps: [1, 0]
  checkpoints: [0, 0]
  finished: false
