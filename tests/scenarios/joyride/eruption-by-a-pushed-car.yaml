format: 1
kind: scenario
name: A car that is pushed over a checkpoint places the tile itself
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [4, 4], facing: ne, gear: 1}
    - {at: [5, 2], facing: ne}
dice: [1]
actions:
  - {roll: 1}
expect:
  choice: lava
  seat: 1
