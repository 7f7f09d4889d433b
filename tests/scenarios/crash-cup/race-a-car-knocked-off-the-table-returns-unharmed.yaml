# Blue goes back to where it stood.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [1000, 230], blue: [1100, 230]}
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.3}
expect:
  defective: []
  cars: {blue: [1100, 230]}
