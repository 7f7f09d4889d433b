format: 1
kind: scenario
name: An explosion damages its hex and the six around, and sets off other explosives
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: mine, at: [10, 6]}
    - {type: mine, at: [9, 8]}
    - {type: item, at: [8, 6]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, items: [delivery-drone]}
    - {at: [12, 6], facing: e}
actions:
  - {use: delivery-drone, at: [9, 6]}
expect:
  damage: [0, 1]
  tokens: {mine: [[9, 8]], item: null}
