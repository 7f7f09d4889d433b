format: 1
kind: scenario
name: Entering the start gate from the front is no lap
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 11], facing: se, gear: 1, checkpoints: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2]
actions:
  - {roll: 1}
expect:
  fronts: [[9, 13], [3, 10]]
  laps: [0, 0]
