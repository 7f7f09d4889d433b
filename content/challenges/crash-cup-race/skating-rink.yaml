format: 1
kind: challenge
name: Skating Rink
description: Ice on the straights, and honey in the corners.
order: 10
track:
  ruleset: crash-cup-race
  theme: winter
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 460]
    banners:
      - {from: [250, 230], to: [650, 230]}
  laps: 1
  start: {from: [450, 0], to: [450, 230], facing: 0}
  gates:
    - {from: [650, 230], to: [900, 230]}
    - {from: [250, 230], to: [0, 230]}
  tokens:
    - {type: slippery-patch, at: [450, 325], body: {diameter: 170}}
    - {type: slippery-patch, at: [600, 115], body: {diameter: 200}}
    - {type: sticky-patch, at: [770, 320], body: {diameter: 140}}
    - {type: sticky-patch, at: [130, 290], body: {diameter: 140}}
setup:
  cars: {red: [400, 110]}
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 8 flicks, action: flick, at_most: 8}
stars:
  - {say: Do not crash, event: car_crashed, at_most: 0}
  - {say: At most 3 flicks, action: flick, at_most: 3}
solution:
  - {flick: red, angle: 20.3, power: 0.223}
  - {flick: red, angle: 179.1, power: 0.52}
  - {flick: red, angle: 328.6, power: 0.358}
