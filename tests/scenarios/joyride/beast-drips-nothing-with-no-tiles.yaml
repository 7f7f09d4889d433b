format: 1
kind: scenario
name: With no tile left, the beast drips nothing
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
  lava_tiles: 0
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
expect:
  choice: beast
  tokens: {}
