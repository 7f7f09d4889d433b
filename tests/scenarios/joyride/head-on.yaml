format: 1
kind: scenario
name: A head-on is one damage each and a Pile-Up
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 3}
    - {at: [7, 6], facing: w}
dice: [1, 1, 1]
actions:
  - {roll: 3}
expect:
  fronts: [[6, 6], [7, 6]]
  gears: [2, 2]
  damage: [1, 1]
