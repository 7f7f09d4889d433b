# Red passes the second gate on the wrong side of the banner.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [900, 590], blue: [200, 230]}
  passed: [2, 4]
  power_ups: []
actions:
  - {flick: red, angle: 180, power: 0.4}
expect:
  passed: [2, 4]
