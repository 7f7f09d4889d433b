format: 1
kind: scenario
name: With jumps off, shots go up the wing too
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {jumps: false}
setup:
  cars:
    - {at: [10, 10], facing: nw, items: [rocket]}
    - {at: [7, 5], facing: e}
actions:
  - {use: rocket}
expect:
  damage: [0, 1]
