# The car leaves the track.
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
expect:
  disqualified: [red]
  passed: [0, 3]
  laps: [1, 0]
