# Only the die that shows purple is thrown again.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
dice: [red, purple, blue]
actions:
  - roll
expect:
  dice: [red, blue]
