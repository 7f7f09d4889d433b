format: 1
kind: scenario
name: Lava removes the walls on its edges
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [7, 4], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {lava: [8, 4], side: ne}
  - {roll: 1}
expect:
  fronts: [[5, 1], [8, 4]]
