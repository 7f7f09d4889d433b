format: 1
kind: scenario
name: A tile goes next to the crater's barriers, and the turn goes on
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
  - {lava: [9, 3], side: ne}
expect:
  tokens: {lava: [[10, 2]]}
  lava_tiles: 9
  choice: roll
