# Even expert rules double nothing here.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [400, 450], blue: [400, 350], green: [250, 400], yellow: [600, 600]}
dice: [red, blue, red, red, red, blue]
actions:
  - roll
  - {flick: green, angle: 0, power: 0.2}
  - roll
expect:
  at_risk: 1
  dice: [red, blue]
