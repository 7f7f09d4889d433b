# It keeps its finished laps, and flicks in the same turn.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [700, 430], blue: [200, 600]}
  passed: [2, 3]
  laps: [1, 0]
  defective: [red]
  power_ups: []
actions:
  - {flick: red, angle: 90, power: 0.2}
  - {flick: blue, angle: 0, power: 0}
  - {start: [550, 230]}
  - {flick: red, angle: 0, power: 0.1}
expect:
  disqualified: []
  defective: []
  passed: [1, 3]
  laps: [1, 0]
