format: 1
kind: scenario
name: An area that is joined to the board's edge is no platform, so the beast has one way to go
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [8, 5]}
    - {type: barrier, at: [16, 5], side: e}
players: 2
setup:
  cars:
    - {at: [11, 5], facing: w}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  beast: [4, 5]
  choice: damage
