format: 1
kind: scenario
name: Being pushed over a gate counts
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [4, 4], facing: ne, gear: 1}
    - {at: [5, 2], facing: ne}
dice: [1]
actions:
  - {roll: 1}
expect:
  checkpoints: [0, 1]
