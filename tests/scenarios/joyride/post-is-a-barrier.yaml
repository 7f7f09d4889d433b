format: 1
kind: scenario
name: Posts are barriers
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [17, 1], facing: e, checkpoints: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[18, 1], [3, 10]]
  damage: [1, 0]
