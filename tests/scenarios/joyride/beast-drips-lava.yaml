format: 1
kind: scenario
name: After the attack and before the move, the holder places lava along the platform
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [4, 5]}
players: 2
options: {beast_drips_lava: true}
setup:
  cars:
    - {at: [12, 8], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
  control: 1
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
  - {seat: 1, lava: [4, 4], side: e}
expect:
  tokens: {lava: [[4, 4]]}
  lava_tiles: 9
  choice: beast
