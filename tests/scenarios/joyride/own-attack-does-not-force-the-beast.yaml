format: 1
kind: scenario
name: A mine that the beast sets off is in no player's turn, so forces nothing
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [8, 5]}
    - {type: mine, at: [9, 6]}
players: 2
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
  tokens: {}
