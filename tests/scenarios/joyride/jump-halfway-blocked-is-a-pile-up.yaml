format: 1
kind: scenario
name: A swing over a jump that is blocked is a Pile-Up
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se, dice: [1, 1]}
    - {at: [7, 7], facing: ne}
actions:
  - {lock: [1]}
expect:
  fronts: [[8, 7], [7, 7]]
  facings: [se, ne]
  gears: [1, 2]
  seat: 1
