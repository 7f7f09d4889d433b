format: 1
kind: scenario
name: A boost through a checkpoint takes it
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
  tokens: [{type: boost-pad, at: [17, 20]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e}
    - {at: [15, 22], facing: e}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  fronts: [[20, 20], [15, 22]]
  checkpoints: [1, 0]
