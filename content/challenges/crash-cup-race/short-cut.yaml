format: 1
kind: challenge
name: Short Cut
description: The road is long, but the ramp flies over walls.
order: 4
track:
  ruleset: crash-cup-race
  theme: desert
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 520]
    banners:
      - {from: [180, 260], to: [760, 260]}
  laps: 1
  start: {from: [330, 0], to: [330, 260], facing: 0}
  gates:
    - {from: [450, 260], to: [450, 520], facing: 180}
    - {from: [180, 260], to: [0, 260]}
  tokens:
    - {type: toy-ramp, at: [560, 190], angle: 100}
setup:
  cars: {red: [280, 110]}
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 8 flicks, action: flick, at_most: 8}
stars:
  - {say: At most 5 flicks, action: flick, at_most: 5}
  - {say: At most 4 flicks, action: flick, at_most: 4}
solution:
  - {flick: red, angle: 355, power: 0.23}
  - {flick: red, angle: 113, power: 0.26}
  - {flick: red, angle: 205, power: 0.29}
  - {flick: red, angle: 329, power: 0.25}
