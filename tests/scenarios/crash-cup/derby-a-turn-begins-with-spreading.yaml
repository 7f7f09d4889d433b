# Then the dice, the flick and the bank.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0}
dice: [red, blue]
actions:
  - {spread: {red: [400, 450], blue: [400, 350], green: [250, 400],
              yellow: [600, 600], purple: [200, 600], orange: [200, 200]}}
  - roll
  - {flick: green, angle: 0, power: 0.2}
  - bank
expect:
  scores: [1, 0]
  seat: 1
  phase: spread
