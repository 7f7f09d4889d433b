# Red glances off green on its way to blue.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [200, 400], green: [300, 429], blue: [380, 375]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.2}
expect:
  at_risk: 0
  seat: 1
