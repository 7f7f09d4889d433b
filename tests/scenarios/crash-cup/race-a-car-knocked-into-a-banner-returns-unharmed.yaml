# Blue goes back to where it stood.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [700, 170], blue: [700, 260]}
  power_ups: []
actions:
  - {flick: red, angle: 90, power: 0.15}
expect:
  defective: []
  cars: {blue: [700, 260]}
