format: 1
kind: scenario
name: An explosion next to a fragile barrier removes it, and its hexes become road
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: fragile-barrier, at: [8, 6], side: se}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, items: [delivery-drone]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3, 3]
actions:
  - {use: delivery-drone, at: [8, 8]}
  - {roll: 2}
expect:
  fronts: [[11, 6], [3, 10]]
  gears: [2, 1]
  tokens: {}
