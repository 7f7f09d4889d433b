format: 1
kind: scenario
name: A checkpoint places a lava tile at the end of that move
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [5, 2], facing: ne, dice: [1, 2]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {lock: [2]}
expect:
  fronts: [[6, 0], [3, 10]]
  choice: lava
  seat: 0
  lava_tiles: 10
