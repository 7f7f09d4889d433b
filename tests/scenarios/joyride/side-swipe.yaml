format: 1
kind: scenario
name: A Side-Swipe swings the struck end further along, and the attacker drives on
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [7, 6], facing: ne}
dice: [1, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[8, 6], [7, 7]]
  facings: [e, e]
  gears: [2, 2]
  damage: [0, 0]
