# Blue is knocked into green.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [460, 400]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
expect:
  at_risk: 1
  seat: 0
