format: 1
kind: scenario
name: A post next to a fixed barrier is part of its platform
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 5], to: [3, 5]}]
  tokens:
    - {type: hippaboon, at: [4, 5]}
players: 2
setup:
  cars:
    - {at: [12, 8], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  platform: 3
