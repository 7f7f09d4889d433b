# Five flicks take red through every gate and over the line.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 2
options: {wobble: 0}
setup:
  cars: {red: [500, 230], blue: [200, 600]}
  passed: [0, 3]
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.3}
  - {flick: blue, angle: 0, power: 0}
  - {flick: red, angle: 90, power: 0.14}
  - {flick: blue, angle: 0, power: 0}
  - {flick: red, angle: 180, power: 0.44}
  - {flick: blue, angle: 0, power: 0}
  - {flick: red, angle: 270, power: 0.14}
  - {flick: blue, angle: 0, power: 0}
  - {flick: red, angle: 0, power: 0.24}
expect:
  laps: [1, 0]
  passed: [1, 3]
  cars: {red: [650, 230]}
