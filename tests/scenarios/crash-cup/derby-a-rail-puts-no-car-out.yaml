format: 1
kind: scenario
name: A car that goes through the gate and on into a rail scores
track: crash-cup/magnet-works
players: 2
options: {wobble: 0}
setup:
  cars: {red: [1060, 230], blue: [980, 130], green: [990, 205]}
dice: [red, blue]
actions:
  - roll
  - {flick: green, angle: -40, power: 0.11}
expect:
  at_risk: 1
