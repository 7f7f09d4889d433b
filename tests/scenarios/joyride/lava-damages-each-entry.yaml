format: 1
kind: scenario
name: Each lava hex entered is one damage, and the back that follows the front does not enter
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [7, 6], side: e}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3, 3]
actions:
  - {roll: 2}
expect:
  fronts: [[11, 6], [3, 10]]
  damage: [2, 0]
