format: 1
kind: scenario
name: With no slot left, damage drops a car to gear 1 and it races on
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, dice: [2, 2], damage: 2, lost: [lock, lock, lock, lock, item, item, gear, gear, gear]}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  gears: [1, 1]
  dice: [[2], []]
  damage: [0, 0]
  seat: 0
  choice: roll
