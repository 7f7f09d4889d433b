# After three misses it is the first seat again.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 3
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
dice: [red, blue, red, blue, red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0}
  - roll
  - {flick: red, angle: 0, power: 0}
  - roll
  - {flick: red, angle: 0, power: 0}
expect:
  seat: 0
  scores: [0, 0, 0]
