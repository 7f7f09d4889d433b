# Red grazes blue so lightly that blue does not move.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [620, 200], blue: [719.9, 229.9999]}
  chips: [[karambolage], []]
  power_ups: []
actions:
  - {chip: karambolage}
  - {flick: red, angle: 0, power: 0.08}
expect:
  disqualified: [blue]
