# Blue stood 5 mm from the central banner.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [700, 310]}
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0}
expect:
  cars: {blue: [700, 295]}
