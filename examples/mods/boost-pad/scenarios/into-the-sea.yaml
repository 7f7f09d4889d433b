format: 1
kind: scenario
name: A boost into a barrier is a Smash
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
  tokens: [{type: boost-pad, at: [26, 20]}]
players: 2
setup:
  cars:
    - {at: [24, 20], facing: e}
    - {at: [15, 22], facing: e}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  fronts: [[27, 20], [15, 22]]
  gears: [1, 2]
  damage: [1, 0]
