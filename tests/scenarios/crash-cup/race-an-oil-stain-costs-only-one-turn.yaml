# Red drives again after that.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  power_ups: [[650, 230]]
  pile: [oil-stain]
actions:
  - {flick: red, angle: 0, power: 0.2}
  - {flick: blue, angle: 0, power: 0}
  - {flick: blue, angle: 0, power: 0}
expect:
  seat: 0
