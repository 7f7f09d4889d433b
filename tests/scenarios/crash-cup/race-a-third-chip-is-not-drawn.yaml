# Not even the flat tire on top of the pile.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  power_ups: [[650, 230]]
  chips: [[karambolage, under-repair], []]
  pile: [flat-tire]
actions:
  - {flick: red, angle: 0, power: 0.2}
expect:
  chips: [[karambolage, under-repair], []]
  defective: []
  pile: 14
