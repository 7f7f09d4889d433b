# Green brushes red on its way through.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0}
setup:
  cars: {red: [400, 450], blue: [400, 350], green: [250, 400], yellow: [600, 600]}
dice: [red, blue]
actions:
  - roll
  - {flick: green, angle: 8.5, power: 0.2}
expect:
  at_risk: 0
  seat: 1
