# Only the gate is left.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0}
setup:
  cars: {red: [400, 450], blue: [400, 350], green: [250, 400]}
dice: [red, blue, red, blue, red, blue]
actions:
  - roll
  - {flick: green, angle: 0, power: 0.2}
  - roll
  - {flick: green, angle: 180, power: 0.6}
  - roll
expect:
  scores: [1, 0]
  seat: 1
