# Red does blue a favour.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [450, 230], blue: [550, 230]}
  passed: [4, 4]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.15}
expect:
  laps: [0, 1]
