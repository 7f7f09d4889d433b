# Before the next roll, each gets 20 mm of room, in a corner too.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [250, 400], blue: [710, 710]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 180, power: 0.105}
expect:
  cars: {red: [105, 400], blue: [695, 695]}
  seat: 1
