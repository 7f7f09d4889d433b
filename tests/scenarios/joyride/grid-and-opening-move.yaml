format: 1
kind: scenario
name: Cars pick the grid in initiative order, then open with two dice in gear 2
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  initiative: [1, 0]
dice: [3, 3, 1, 2]
actions:
  - {seat: 1, grid: [6, 12]}
  - {seat: 0, grid: [3, 12]}
expect:
  fronts: [[4, 9], [9, 6]]
  gears: [2, 2]
  dice: [[1, 2], [3, 3]]
  round: 1
  seat: 1
  choice: lock
