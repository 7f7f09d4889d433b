format: 1
kind: scenario
name: A blast does not harm a car that waits
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
players: 2
setup:
  cars:
    - {at: [15, 20], facing: e}
    - {at: [17, 20], facing: ne, gear: 1, items: [delivery-drone]}
dice: [1, 1]
actions:
  - {roll: 2}
  - {use: delivery-drone, at: [15, 20]}
expect:
  turns_to_skip: [1, 0]
  damage: [0, 0]
  used: [delivery-drone]
