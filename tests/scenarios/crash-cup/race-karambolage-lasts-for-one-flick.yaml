# The second flick of a Double Blitz is harmless.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [650, 230], blue: [750, 230]}
  chips: [[karambolage, double-blitz], []]
  power_ups: []
actions:
  - {chip: double-blitz}
  - {chip: karambolage}
  - {flick: red, angle: 0, power: 0}
  - {flick: red, angle: 0, power: 0.1}
expect:
  disqualified: []
  seat: 1
