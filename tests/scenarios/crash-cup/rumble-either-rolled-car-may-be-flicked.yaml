# The second die names the car that is flicked.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
dice: [red, blue]
actions:
  - roll
  - {flick: blue, angle: 180, power: 0.1}
expect:
  at_risk: 1
  scores: [0, 0]
  seat: 0
