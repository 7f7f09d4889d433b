# Blue is knocked over the power-up.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [450, 230], blue: [550, 230]}
  power_ups: [[650, 230]]
actions:
  - {flick: red, angle: 0, power: 0.2}
expect:
  chips: [[], []]
  pile: 16
  power_ups: [[650, 230]]
