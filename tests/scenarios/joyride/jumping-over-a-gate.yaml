format: 1
kind: scenario
name: Jumping over a gate counts
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 8], to: [19, 8]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 3]
actions:
  - {roll: 2}
expect:
  fronts: [[10, 11], [3, 10]]
  checkpoints: [1, 0]
