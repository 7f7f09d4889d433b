format: 1
kind: scenario
name: The first car over the line on the last lap wins
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [6, 13], facing: e, checkpoints: 1, laps: 1}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {roll: 2, steer: left}
expect:
  finished: true
  winners: [0]
