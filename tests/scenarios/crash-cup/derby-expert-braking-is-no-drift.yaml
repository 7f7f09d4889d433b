# The block behind the gate saves green from the banner.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [400, 450], blue: [400, 350], green: [250, 400], yellow: [600, 600]}
dice: [red, blue]
actions:
  - roll
  - {drift_block: [650, 400], angle: 90}
  - {flick: green, angle: 0, power: 0.35}
expect:
  at_risk: 1
