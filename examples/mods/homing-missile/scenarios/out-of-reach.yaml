format: 1
kind: scenario
name: With no rival near, it is kept
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e, items: [homing-missile]}
    - {at: [15, 2], facing: w}
actions:
  - {use: homing-missile, at: [15, 2], refused: No rival is near enough}
expect:
  items: [[homing-missile], []]
