# Hitting the block is no crash.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  power_ups: []
actions:
  - {drift_block: [500, 315], angle: 0}
  - {flick: red, angle: 90, power: 0.1}
expect:
  defective: []
