format: 1
kind: scenario
name: A Shunt pushes the car ahead, a hex for each step left
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [8, 6], facing: e}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[9, 6], [11, 6]]
  gears: [2, 2]
