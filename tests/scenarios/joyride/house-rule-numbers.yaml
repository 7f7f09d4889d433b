format: 1
kind: scenario
name: A track can change the game's numbers
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  rules: {smash_damage: [3]}
players: 2
setup:
  cars:
    - {at: [18, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  damage: [3, 0]
