format: 1
kind: scenario
name: A lone post is a platform
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [10, 3], to: [19, 3]}]
  tokens:
    - {type: hippaboon, at: [10, 3]}
players: 2
setup:
  cars:
    - {at: [12, 8], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  platform: 1
