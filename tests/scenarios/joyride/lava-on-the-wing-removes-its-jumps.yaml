format: 1
kind: scenario
name: Lava on the wing removes that hex's jumps, so a car can climb there
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
options: {eruption: true}
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [9, 7], facing: nw, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {lava: [9, 5], side: sw}
  - {roll: 1}
expect:
  fronts: [[5, 1], [9, 6]]
