format: 1
kind: scenario
name: A Pile-Up against its platform forces the beast
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [8, 5]}
players: 2
setup:
  cars:
    - {at: [12, 5], facing: w}
    - {at: [10, 5], facing: w}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  choice: forced-move
  seat: 0
