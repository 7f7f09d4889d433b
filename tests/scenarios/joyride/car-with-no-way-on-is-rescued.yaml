format: 1
kind: scenario
name: A car that can move but could never reach its next gate is rescued too
track:
  ruleset: joyride
  map: maps/cell.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [9, 5], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  gears: [1, 1]
  fronts: [[8, 3], [3, 10]]
