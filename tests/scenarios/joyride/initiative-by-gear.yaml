format: 1
kind: scenario
name: After a round the highest gear goes first, and equal gears keep their order
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 3
setup:
  cars:
    - {at: [3, 4], facing: e}
    - {at: [3, 6], facing: e}
    - {at: [3, 8], facing: e}
  initiative: [1, 0, 2]
dice: [1, 1, 1, 1, 1, 1, 1]
actions:
  - {roll: 2}
  - {roll: 2}
  - {roll: 3}
expect:
  initiative: [2, 1, 0]
  round: 2
  seat: 2
