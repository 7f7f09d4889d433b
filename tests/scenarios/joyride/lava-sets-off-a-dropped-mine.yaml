format: 1
kind: scenario
name: A mine dropped on lava takes damage, and so explodes
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [7, 6], side: e}
players: 2
setup:
  cars:
    - {at: [10, 6], facing: e, items: [mine]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {use: mine, at: [8, 6]}
expect:
  tokens: {mine: null}
  damage: [1, 0]
