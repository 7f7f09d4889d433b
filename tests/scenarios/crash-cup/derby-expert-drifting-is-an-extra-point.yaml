# Green bounces off the block, then passes.
format: 1
kind: scenario
track: crash-cup/drift-derby
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [500, 440], blue: [500, 320], green: [300, 400]}
dice: [red, blue]
actions:
  - roll
  - {drift_block: [400, 275], angle: 0}
  - {flick: green, angle: 315, power: 0.28}
expect:
  at_risk: 2
