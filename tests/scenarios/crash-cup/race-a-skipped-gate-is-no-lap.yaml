# Red has not been through the last gate.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [3, 3]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.1}
expect:
  laps: [0, 0]
  passed: [3, 3]
