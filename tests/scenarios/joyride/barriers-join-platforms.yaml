format: 1
kind: scenario
name: Barrier tokens join fixed barriers into one platform, which attacks all round
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [4, 5]}
    - {type: barrier, at: [6, 5], side: e}
players: 2
setup:
  cars:
    - {at: [9, 4], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
expect:
  platform: 6
  damage: [1, 0]
