# Banked points stay.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
  scores: [4, 2]
dice: [red, blue, red, green]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
  - roll
  - {flick: red, angle: 270, power: 0.05}
expect:
  scores: [4, 2]
  at_risk: 0
  seat: 1
