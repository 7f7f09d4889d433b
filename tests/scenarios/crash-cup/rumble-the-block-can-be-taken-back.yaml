# It would have been in the way.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
dice: [red, blue]
actions:
  - roll
  - {drift_block: [350, 400], angle: 90}
  - remove_block
  - {flick: red, angle: 0, power: 0.1}
expect:
  at_risk: 1
