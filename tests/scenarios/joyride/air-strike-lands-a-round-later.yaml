format: 1
kind: scenario
name: An air strike explodes at the Start of its user's next turn
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 1, items: [air-strike]}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 3]
actions:
  - {use: air-strike, at: [7, 10]}
  - {roll: 1}
  - {roll: 1}
expect:
  round: 2
  damage: [0, 1]
  tokens: {}
  used: [air-strike]
