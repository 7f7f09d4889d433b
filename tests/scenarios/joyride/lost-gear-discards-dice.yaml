format: 1
kind: scenario
name: Damage takes gears from the top, and the owner discards the surplus dice
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, dice: [1, 2, 2, 3, 3], damage: 1}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {damage: gear}
  - {keep: [3, 3, 2, 1]}
expect:
  gears: [4, 1]
  lost: [[gear], []]
  dice: [[1, 2, 3, 3], []]
  choice: lock
