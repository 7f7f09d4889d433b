format: 1
kind: scenario
name: Steering onto lava enters it
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [4, 5], side: w}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2]
actions:
  - {roll: 1, steer: left}
expect:
  damage: [1, 0]
