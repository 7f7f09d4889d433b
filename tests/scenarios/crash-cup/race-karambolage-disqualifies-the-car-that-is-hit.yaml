# The chip goes back into the pile.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [650, 230], blue: [750, 230]}
  chips: [[karambolage], []]
  power_ups: []
actions:
  - {chip: karambolage}
  - {flick: red, angle: 0, power: 0.1}
expect:
  disqualified: [blue]
  passed: [1, 0]
  chips: [[], []]
  pile: 16
