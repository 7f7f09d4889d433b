format: 1
kind: scenario
name: Floor It turns every die to 3
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, dice: [1, 2]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {ability: floor-it}
  - {lock: [3, 3]}
expect:
  fronts: [[11, 6], [3, 10]]
