# The block may still be used.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [500, 378]}
dice: [red, blue]
actions:
  - roll
  - {drift_block: [400, 275], angle: 0}
  - {flick: red, angle: 315, power: 0.3}
expect:
  at_risk: 1
