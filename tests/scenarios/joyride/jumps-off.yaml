format: 1
kind: scenario
name: With jumps off, their edges are open both ways
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {jumps: false}
setup:
  cars:
    - {at: [9, 8], facing: nw}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[7, 5], [3, 10]]
  damage: [0, 0]
