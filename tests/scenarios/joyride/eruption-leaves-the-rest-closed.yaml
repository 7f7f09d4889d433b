format: 1
kind: scenario
name: The rest of a closed area is a barrier to a car on the lava
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [11, 4], side: e}
players: 2
setup:
  cars:
    - {at: [12, 4], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  fronts: [[12, 4], [3, 10]]
  gears: [1, 1]
  damage: [1, 0]
