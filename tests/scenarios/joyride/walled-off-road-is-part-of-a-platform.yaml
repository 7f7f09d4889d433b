format: 1
kind: scenario
name: Road that barriers wall off is part of their platform
track:
  ruleset: joyride
  map: maps/cell.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [9, 5]}
players: 2
setup:
  cars:
    - {at: [12, 8], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  platform: 17
