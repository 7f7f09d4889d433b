format: 1
kind: challenge
name: Ride the Rails
description: Rails are no crash. Come in at a slant, and flick hard.
order: 9
track:
  ruleset: crash-cup-race
  theme: speedway
  options: {wobble: 0}
  map:
    layout: table
    size: [860, 440]
    banners:
      - {from: [220, 20], to: [640, 20], rail: true}
      - {from: [640, 20], through: [840, 220], to: [640, 420], rail: true}
      - {from: [640, 420], to: [220, 420], rail: true}
      - {from: [220, 420], through: [20, 220], to: [220, 20], rail: true}
      - {from: [240, 220], to: [620, 220]}
  laps: 1
  start: {from: [430, 20], to: [430, 220], facing: 0}
  gates:
    - {from: [620, 220], to: [840, 220]}
    - {from: [240, 220], to: [20, 220]}
setup:
  cars: {red: [380, 90]}
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 7 flicks, action: flick, at_most: 7}
stars:
  - {say: At most 4 flicks, action: flick, at_most: 4}
  - {say: At most 2 flicks, action: flick, at_most: 2}
solution: [{flick: red, angle: 18.2, power: 1}, {flick: red, angle: 168.8, power: 0.918}]
