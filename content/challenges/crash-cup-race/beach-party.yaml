format: 1
kind: challenge
name: Beach Party
description: A jump, two rails and a pad. Keep your foot down!
order: 8
track:
  ruleset: crash-cup-race
  theme: seaside
  options: {wobble: 0}
  map:
    layout: table
    size: [1000, 520]
    banners:
      - {from: [260, 20], to: [740, 20], rail: true}
      - {from: [740, 20], through: [980, 260], to: [740, 500], rail: true}
      - {from: [740, 500], to: [260, 500], rail: true}
      - {from: [260, 500], through: [20, 260], to: [260, 20], rail: true}
      - {from: [270, 260], to: [730, 260]}
  laps: 1
  start: {from: [380, 20], to: [380, 260], facing: 0}
  gates:
    - {from: [730, 260], to: [980, 260]}
    - {from: [270, 260], to: [20, 260]}
  tokens:
    - {type: toy-ramp, at: [480, 90]}
    - {type: toy-brook, at: [590, 140], body: {size: [110, 230]}}
    - {type: tyre-stack, at: [480, 330]}
    - {type: tyre-stack, at: [430, 310]}
    - {type: toy-booster, at: [720, 455], angle: 180}
    - {type: toy-gem, at: [70, 260]}
setup:
  cars: {red: [320, 100]}
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 8 flicks, action: flick, at_most: 8}
stars:
  - {say: At most 2 flicks, action: flick, at_most: 2}
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
solution:
  - {flick: red, angle: 7.5, power: 1}
  - {flick: red, angle: 192.3, power: 0.827}
