format: 1
kind: scenario
name: A fired item cannot go against a jump
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: item, at: [9, 7]}
players: 2
setup:
  cars:
    - {at: [10, 10], facing: nw, items: [rocket]}
    - {at: [7, 5], facing: e}
actions:
  - {use: rocket}
expect:
  damage: [0, 0]
  tokens: {}
