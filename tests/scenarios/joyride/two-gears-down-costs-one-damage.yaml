format: 1
kind: scenario
name: Shifting two gears down costs one damage, assigned at the End
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, gear: 4}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  gears: [2, 1]
  damage: [1, 0]
  choice: damage
