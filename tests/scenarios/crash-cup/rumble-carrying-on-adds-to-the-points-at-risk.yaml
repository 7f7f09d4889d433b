# Two hits, banked together.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
dice: [red, blue, red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
  - roll
  - {flick: red, angle: 0, power: 0.08}
  - bank
expect:
  scores: [2, 0]
  at_risk: 0
  seat: 1
