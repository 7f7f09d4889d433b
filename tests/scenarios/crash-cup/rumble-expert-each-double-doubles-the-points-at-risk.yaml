# One point, doubled twice.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
dice: [red, blue, green, green, red, red, red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
  - roll
expect:
  at_risk: 4
  phase: flick
