format: 1
kind: scenario
name: A swing that was blocked is repeated at the Start of the car's turn
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se, gear: 1}
    - {at: [7, 7], facing: ne, gear: 0}
dice: [1, 2]
actions:
  - {roll: 1}
  - {roll: 0}
expect:
  round: 2
  seat: 0
  facings: [e, ne]
