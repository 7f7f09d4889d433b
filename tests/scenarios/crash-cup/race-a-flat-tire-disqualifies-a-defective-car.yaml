# It must start the lap again.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  power_ups: [[650, 230]]
  pile: [flat-tire]
  defective: [red]
actions:
  - {flick: red, angle: 0, power: 0.2}
expect:
  disqualified: [red]
  passed: [0, 3]
