format: 1
kind: challenge
name: Corner Cutter
description: Bounce off the drift block, and take a hairpin in one go.
order: 5
track:
  ruleset: crash-cup-race
  theme: workshop
  options: {wobble: 0}
  map:
    layout: table
    size: [860, 440]
    banners:
      - {from: [220, 220], to: [640, 220]}
  laps: 1
  start: {from: [430, 0], to: [430, 220], facing: 0}
  gates:
    - {from: [640, 220], to: [860, 220]}
    - {from: [220, 220], to: [0, 220]}
setup:
  cars: {red: [380, 150]}
  power_ups: []
allow: [flick, drift_block, remove_block]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 7 flicks, action: flick, at_most: 7}
  - {say: Do not crash, event: car_crashed, at_most: 0}
stars:
  - {say: At most 4 flicks, action: flick, at_most: 4}
  - {say: At most 3 flicks, action: flick, at_most: 3}
solution:
  - {drift_block: [770.0, 208.0], angle: 75.0}
  - {flick: red, angle: 7.4, power: 0.518}
  - {flick: red, angle: 202.3, power: 0.334}
  - {flick: red, angle: 353.8, power: 0.265}
