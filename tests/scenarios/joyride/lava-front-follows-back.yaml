format: 1
kind: scenario
name: In reverse, the front that follows the back does not enter
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [7, 6], side: se}
players: 2
setup:
  cars:
    - {at: [9, 6], facing: e, gear: 0}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3]
actions:
  - {roll: 0}
expect:
  fronts: [[6, 6], [3, 10]]
  damage: [1, 0]
