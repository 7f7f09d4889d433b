format: 1
kind: scenario
name: The board's edge is a barrier, and a Smash from gear 4 up does two damage
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [17, 6], facing: e, gear: 4}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1, 1, 1]
actions:
  - {roll: 4}
expect:
  fronts: [[19, 6], [3, 10]]
  gears: [1, 1]
  damage: [2, 0]
