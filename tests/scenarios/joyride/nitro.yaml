format: 1
kind: scenario
name: Nitro blasts what is behind and drives the car on
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e, items: [nitro]}
    - {at: [3, 6], facing: e}
actions:
  - {use: nitro}
expect:
  fronts: [[10, 6], [3, 6]]
  damage: [0, 1]
  choice: roll
