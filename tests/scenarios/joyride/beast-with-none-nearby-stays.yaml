format: 1
kind: scenario
name: With no nearby platform the beast cannot move, and attacks every round
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [7, 6], side: se}
    - {type: hippaboon, at: [7, 6]}
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
expect:
  beast: [7, 6]
  damage: [1, 0]
  round: 2
  control: 1
