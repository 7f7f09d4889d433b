# Red must drive through the first gate again.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [950, 400], blue: [200, 600]}
  passed: [2, 3]
  power_ups: []
actions:
  - {flick: red, angle: 270, power: 0.1}
expect:
  passed: [1, 3]
