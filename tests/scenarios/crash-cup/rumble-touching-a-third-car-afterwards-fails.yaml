# Red glances off blue and slides on into green.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [200, 400], blue: [300, 429], green: [380, 375]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.2}
expect:
  at_risk: 0
  seat: 1
