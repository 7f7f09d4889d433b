format: 1
kind: scenario
name: Damage taken outside a turn is assigned at the next Start
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, items: [rocket]}
    - {at: [9, 6], facing: e}
dice: [1]
actions:
  - {use: rocket}
  - {roll: 1}
expect:
  damage: [0, 1]
  seat: 1
  choice: damage
