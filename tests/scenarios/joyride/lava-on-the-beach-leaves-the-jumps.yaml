format: 1
kind: scenario
name: Lava below a jump does not remove it
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [9, 7], side: e}
players: 2
setup:
  cars:
    - {at: [9, 7], facing: nw}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  fronts: [[9, 7], [3, 10]]
  gears: [1, 1]
