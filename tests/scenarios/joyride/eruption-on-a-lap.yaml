format: 1
kind: scenario
name: Completing a lap places a tile, which may go next to other lava
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [14, 9], side: e}
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [6, 13], facing: e, gear: 1, checkpoints: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {roll: 1, steer: left}
  - {lava: [16, 9], side: e}
expect:
  tokens: {lava: [[14, 9], [16, 9]]}
  lava_tiles: 8
