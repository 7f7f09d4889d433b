format: 1
kind: scenario
name: With no two empty hexes along its platform, the beast drips nothing
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [15, 5]}
    - {type: lava, at: [15, 4], side: e}
    - {type: lava, at: [15, 6], side: e}
players: 2
options: {beast_drips_lava: true}
setup:
  cars:
    - {at: [12, 8], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
expect:
  choice: beast
  lava_tiles: 8
