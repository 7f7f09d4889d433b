# Crossing the line at the start is no lap.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  power_ups: []
actions:
  - {start: [550, 230]}
  - {flick: red, angle: 0, power: 0.1}
expect:
  cars: {red: [700, 230]}
  passed: [1, 0]
  laps: [0, 0]
  seat: 1
  phase: start
