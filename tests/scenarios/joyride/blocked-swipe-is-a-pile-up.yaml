format: 1
kind: scenario
name: A swipe that is blocked is a Pile-Up, which costs one gear
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [7, 7], side: se}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 3}
    - {at: [7, 6], facing: ne}
dice: [1, 1, 1]
actions:
  - {roll: 3}
expect:
  fronts: [[6, 6], [7, 6]]
  gears: [2, 2]
  damage: [0, 0]
  seat: 1
