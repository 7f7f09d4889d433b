format: 1
kind: scenario
name: The flow stops when the tiles run out
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
  lava_tiles: 0
dice: [1]
actions:
  - {roll: 1}
expect:
  checkpoints: [1, 0]
  seat: 1
  tokens: {}
