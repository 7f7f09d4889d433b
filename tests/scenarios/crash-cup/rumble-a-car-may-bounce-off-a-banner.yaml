# Red reaches blue by way of the bottom banner.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [300, 185], blue: [500, 160]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 315, power: 0.3}
expect:
  at_risk: 1
