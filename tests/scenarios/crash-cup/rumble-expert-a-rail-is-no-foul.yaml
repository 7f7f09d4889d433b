format: 1
kind: scenario
name: With expert rules, a car may still be knocked into a rail
track: crash-cup/pinball-palace
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [300, 660], blue: [265, 695]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 135, power: 0.05}
expect:
  at_risk: 1
