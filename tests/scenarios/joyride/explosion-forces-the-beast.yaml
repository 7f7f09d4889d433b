format: 1
kind: scenario
name: An explosion next to its platform forces the beast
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
    - {at: [9, 9], facing: e, items: [delivery-drone]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {use: delivery-drone, at: [9, 6]}
expect:
  choice: forced-move
