format: 1
kind: scenario
name: Hitting a fragile barrier is a Pile-Up that removes it and ends the turn
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: fragile-barrier, at: [7, 6], side: se}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, dice: [3, 3, 3]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {lock: [3]}
expect:
  fronts: [[6, 6], [3, 10]]
  gears: [2, 1]
  damage: [0, 0]
  tokens: {}
  seat: 1
