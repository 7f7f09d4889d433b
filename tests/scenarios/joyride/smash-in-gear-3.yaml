format: 1
kind: scenario
name: A Smash stops the car, drops it to gear 1, does one damage and ends the turn
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [7, 6], side: se}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, dice: [1, 2, 3]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {lock: [3]}
  - {damage: lock}
  - {keep: [2]}
expect:
  fronts: [[6, 6], [3, 10]]
  gears: [1, 1]
  lost: [[lock], []]
  dice: [[2], []]
  seat: 1
