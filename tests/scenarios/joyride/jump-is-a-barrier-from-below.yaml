format: 1
kind: scenario
name: A jump is a barrier against its arrow
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [9, 8], facing: nw}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[8, 7], [3, 10]]
  gears: [1, 1]
  damage: [1, 0]
