format: 1
kind: scenario
name: A wall on the edge of a hex is a barrier
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 4], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[4, 4], [3, 10]]
  damage: [1, 0]
