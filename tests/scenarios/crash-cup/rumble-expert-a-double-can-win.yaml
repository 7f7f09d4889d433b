# Two points at risk take eight to ten.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [300, 400], blue: [400, 400], green: [400, 600]}
  scores: [8, 0]
dice: [red, blue, green, green]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
  - roll
expect:
  finished: true
  winners: [0]
  scores: [10, 0]
