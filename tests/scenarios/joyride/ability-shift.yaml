format: 1
kind: scenario
name: Double Clutch shifts two gears for free
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 4}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {ability: double-clutch}
  - {roll: 2}
expect:
  gears: [2, 1]
  damage: [0, 0]
  seat: 1
