format: 1
kind: scenario
name: Used items are reshuffled when the supply runs out
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: item, at: [7, 6]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
  supply: []
  used: [mine, mine]
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  items: [[mine], []]
  used: []
  supply: 1
