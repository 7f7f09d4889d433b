format: 1
kind: scenario
name: A car that side-swipes misses its next turn
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e}
    - {at: [17, 20], facing: ne, gear: 1}
dice: [1, 1, 1]
actions:
  - {roll: 2}
  - {roll: 1}
expect:
  round: 2
  seat: 1
  turns_to_skip: [0, 0]
