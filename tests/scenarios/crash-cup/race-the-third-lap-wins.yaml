# Three laps are the default.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [4, 3]
  laps: [2, 2]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.1}
expect:
  finished: true
  winners: [0]
  laps: [3, 2]
