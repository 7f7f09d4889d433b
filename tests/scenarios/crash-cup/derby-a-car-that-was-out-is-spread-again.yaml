# The next player has all six.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0}
setup:
  cars: {red: [400, 450], blue: [400, 350], green: [250, 400], yellow: [600, 600]}
dice: [red, blue, green, red, red, blue]
actions:
  - roll
  - {flick: green, angle: 180, power: 0.6}
  - roll
  - {spread: {red: [400, 450], blue: [400, 350], green: [250, 400],
              yellow: [600, 600], purple: [200, 600], orange: [200, 200]}}
  - roll
  - {flick: green, angle: 0, power: 0.2}
expect:
  at_risk: 1
  seat: 1
