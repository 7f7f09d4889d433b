# Red crashes just short of the line, and stays short of it.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [599, 230], blue: [599, 165]}
  passed: [4, 4]
  power_ups: []
actions:
  - {flick: red, angle: 90, power: 0.2}
expect:
  laps: [0, 0]
  passed: [4, 4]
  defective: [red]
