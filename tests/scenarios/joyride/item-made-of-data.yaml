format: 1
kind: scenario
name: A track's own item works with no code
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  rules:
    items:
      roadblock: {name: Roadblock, aim: drop, leaves: fragile-barrier}
players: 2
setup:
  cars:
    - {at: [8, 6], facing: e, items: [roadblock]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1]
actions:
  - {use: roadblock, at: [6, 6]}
  - {roll: 0}
expect:
  fronts: [[8, 6], [3, 10]]
  tokens: {}
  used: [roadblock]
