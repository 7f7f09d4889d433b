format: 1
kind: challenge
name: Road Rage
description: You cannot catch Larry. But a Karambolage sends him back.
order: 7
track:
  ruleset: crash-cup-race
  theme: candy
  options: {wobble: 0}
  map:
    layout: table
    size: [800, 440]
    banners:
      - {from: [250, 220], to: [550, 220]}
  laps: 1
  start: {from: [400, 0], to: [400, 220], facing: 0}
  gates:
    - {from: [550, 220], to: [800, 220]}
    - {from: [250, 220], to: [0, 220]}
  tokens:
    - {type: toy-gem, at: [270, 110]}
players: 2
rivals: [{flick: blue, angle: 350, power: 0.2}]
setup:
  cars: {red: [290, 350], blue: [130, 190]}
  passed: [2, 3]
  chips: [[karambolage], []]
  power_ups: []
allow: [flick, chip]
goal: {say: Win the race, event: match_won}
limits:
  - {say: At most 5 flicks, action: flick, at_most: 5}
  - {say: Do not crash, event: car_crashed, at_most: 0}
stars:
  - {say: At most 2 flicks, action: flick, at_most: 2}
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
solution:
  - {chip: karambolage}
  - {flick: red, angle: 227.7, power: 0.413}
  - {flick: red, angle: 346.2, power: 0.251}
