# There is no need to bank.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
  scores: [9, 0]
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
expect:
  finished: true
  winners: [0]
  scores: [10, 0]
  at_risk: 0
