format: 1
kind: challenge
name: Photo Finish
description: Larry wins with his next flick. Play your chip first!
order: 6
track:
  ruleset: crash-cup-race
  theme: city
  options: {wobble: 0}
  map:
    layout: table
    size: [800, 440]
    banners:
      - {from: [260, 220], to: [540, 220]}
  laps: 1
  start: {from: [400, 0], to: [400, 220], facing: 0}
  gates:
    - {from: [540, 220], to: [800, 220]}
    - {from: [260, 220], to: [0, 220]}
  tokens:
    - {type: toy-gem, at: [250, 140]}
players: 2
rivals: [{flick: blue, angle: 350, power: 0.12}]
setup:
  cars: {red: [380, 330], blue: [330, 170]}
  passed: [2, 3]
  chips: [[double-blitz], []]
  power_ups: []
allow: [flick, chip]
goal: {say: Win the race, event: match_won}
stars:
  - {say: Do not crash, event: car_crashed, at_most: 0}
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
solution:
  - {chip: double-blitz}
  - {flick: red, angle: 200, power: 0.2}
  - {flick: red, angle: 329, power: 0.26}
