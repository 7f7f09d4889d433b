# The flick is still to come.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  defective: [red]
  chips: [[under-repair], []]
  power_ups: []
actions:
  - {chip: under-repair}
expect:
  defective: []
  seat: 0
  pile: 16
