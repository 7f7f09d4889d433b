# Red glances off blue, then meets the block.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [200, 400], blue: [300, 429]}
dice: [red, blue]
actions:
  - roll
  - {drift_block: [400, 375], angle: 90}
  - {flick: red, angle: 0, power: 0.2}
expect:
  at_risk: 1
