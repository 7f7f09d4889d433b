# Two banners meet at [400, 70].
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
setup:
  cars: {red: [400.4, 200], blue: [600, 600]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 270, power: 0.5}
expect:
  cars: {red: [400.4, 387.3], blue: [600, 600]}
