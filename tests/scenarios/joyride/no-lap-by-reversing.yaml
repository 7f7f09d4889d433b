format: 1
kind: scenario
name: Reversing over the start line gains no lap
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 10], facing: ne, gear: 0, checkpoints: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 1, 1, 3]
actions:
  - {roll: 0}
  - {seat: 1, roll: 1}
  - {seat: 1, roll: 1}
  - {seat: 0, roll: 1}
expect:
  laps: [0, 0]
  checkpoints: [1, 0]
