format: 1
kind: scenario
name: A delivery drone carries its blast over barriers
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [7, 6], side: se}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, items: [delivery-drone]}
    - {at: [11, 6], facing: e}
actions:
  - {use: delivery-drone, at: [9, 6]}
expect:
  damage: [0, 1]
