format: 1
kind: scenario
name: A car that is pushed into lava takes damage
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [9, 6], side: e}
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e, gear: 1}
    - {at: [8, 6], facing: e}
dice: [1]
actions:
  - {roll: 1}
expect:
  damage: [0, 1]
