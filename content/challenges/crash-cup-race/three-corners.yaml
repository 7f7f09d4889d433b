format: 1
kind: challenge
name: Three Corners
description: A lap need not be round. Try a triangle.
order: 1
track:
  ruleset: crash-cup-race
  theme: playroom
  options: {wobble: 0}
  map:
    layout: table
    size: [760, 420]
    banners:
      - {from: [310, 210], to: [450, 210]}
  laps: 1
  start: {from: [380, 0], to: [380, 210], facing: 0}
  gates:
    - {from: [450, 210], to: [760, 210]}
    - {from: [310, 210], to: [0, 210]}
setup:
  cars: {red: [330, 120]}
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 7 flicks, action: flick, at_most: 7}
stars:
  - {say: At most 4 flicks, action: flick, at_most: 4}
  - {say: At most 3 flicks, action: flick, at_most: 3}
solution:
  - {flick: red, angle: 20, power: 0.23}
  - {flick: red, angle: 176, power: 0.35}
  - {flick: red, angle: 330, power: 0.27}
