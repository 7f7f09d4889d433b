# Red finishes a lap, backs over the line, and crosses again.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [4, 3]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.1}
  - {flick: blue, angle: 0, power: 0}
  - {flick: red, angle: 180, power: 0.1}
  - {flick: blue, angle: 0, power: 0}
  - {flick: red, angle: 0, power: 0.1}
expect:
  laps: [1, 0]
  passed: [1, 3]
