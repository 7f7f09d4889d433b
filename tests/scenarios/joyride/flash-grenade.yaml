format: 1
kind: scenario
name: A flash grenade leaves nearby cars no dice to lock
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 1, items: [flash-grenade]}
    - {at: [9, 8], facing: e, dice: [3, 3, 3]}
dice: [1]
actions:
  - {use: flash-grenade, at: [8, 6]}
  - {roll: 1}
expect:
  dice: [[1], []]
  gears: [1, 3]
  seat: 1
  choice: roll
