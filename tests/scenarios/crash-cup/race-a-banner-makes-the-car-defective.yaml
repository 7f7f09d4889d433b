# It is put back 20 mm from where it crashed.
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
  - {flick: red, angle: 90, power: 0.2}
expect:
  defective: [red]
  cars: {red: [500, 295]}
  seat: 1
