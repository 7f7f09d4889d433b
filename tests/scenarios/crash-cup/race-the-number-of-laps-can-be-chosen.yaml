# One lap is enough here.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
laps: 1
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [4, 3]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.1}
expect:
  winners: [0]
