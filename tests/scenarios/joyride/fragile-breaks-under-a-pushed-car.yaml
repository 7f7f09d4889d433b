format: 1
kind: scenario
name: A fragile barrier that blocks a push is removed
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: fragile-barrier, at: [9, 6], side: se}
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e}
    - {at: [8, 6], facing: e}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  fronts: [[6, 6], [8, 6]]
  gears: [1, 2]
  tokens: {}
