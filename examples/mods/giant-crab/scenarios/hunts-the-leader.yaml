format: 1
kind: scenario
name: It walks to the leader before a round, and pinches
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
  tokens: [{type: giant-crab, at: [25, 20]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e}
    - {at: [15, 22], facing: e}
dice: [3, 3, 1, 1]
actions:
  - {roll: 2}
  - {roll: 2}
expect:
  round: 2
  tokens: {giant-crab: [[21, 19]]}
  damage: [1, 0]
