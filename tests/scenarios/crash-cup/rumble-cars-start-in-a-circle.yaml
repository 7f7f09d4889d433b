# Neighbours are a drift block apart.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0}
dice: [red, blue]
actions:
  - roll
expect:
  cars: {red: [400, 500], blue: [486.6, 450], yellow: [400, 300]}
