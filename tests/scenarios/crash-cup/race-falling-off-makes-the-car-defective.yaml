# It is put back 20 mm in from the edge where it fell.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.8}
expect:
  defective: [red]
  cars: {red: [1165, 230]}
  passed: [1, 3]
