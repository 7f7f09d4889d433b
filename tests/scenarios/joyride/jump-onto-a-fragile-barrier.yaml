format: 1
kind: scenario
name: Landing on a fragile barrier is a Pile-Up that removes it
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: fragile-barrier, at: [10, 10], side: e}
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se, gear: 3}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 1, 1]
actions:
  - {roll: 3}
expect:
  fronts: [[9, 9], [3, 10]]
  gears: [2, 1]
  damage: [0, 0]
  tokens: {}
