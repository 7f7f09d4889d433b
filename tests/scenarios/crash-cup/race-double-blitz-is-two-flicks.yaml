# Then the turn passes.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  chips: [[double-blitz], []]
  power_ups: []
actions:
  - {chip: double-blitz}
  - {flick: red, angle: 0, power: 0.1}
  - {flick: red, angle: 0, power: 0.1}
expect:
  cars: {red: [800, 230]}
  seat: 1
