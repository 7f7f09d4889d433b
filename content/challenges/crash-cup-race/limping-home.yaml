format: 1
kind: challenge
name: Limping Home
description: Your car is broken, and one more crash would finish it.
order: 3
track:
  ruleset: crash-cup-race
  theme: countryside
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 500]
    banners:
      - {from: [160, 170], to: [740, 170]}
      - {from: [740, 170], to: [740, 330]}
      - {from: [160, 170], to: [160, 330]}
      - {from: [450, 500], to: [450, 330]}
      - {from: [160, 330], to: [290, 330]}
      - {from: [610, 330], to: [740, 330]}
  laps: 1
  start: {from: [450, 0], to: [450, 170], facing: 0}
  gates:
    - {from: [740, 250], to: [900, 250]}
    - {from: [450, 170], to: [450, 330], facing: 180}
    - {from: [160, 250], to: [0, 250]}
setup:
  cars: {red: [640, 420]}
  passed: [2]
  defective: [red]
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: Do not crash, event: car_crashed, at_most: 0}
  - {say: At most 9 flicks, action: flick, at_most: 9}
stars:
  - {say: At most 6 flicks, action: flick, at_most: 6}
  - {say: At most 5 flicks, action: flick, at_most: 5}
solution:
  - {flick: red, angle: 219, power: 0.2}
  - {flick: red, angle: 122, power: 0.16}
  - {flick: red, angle: 205, power: 0.16}
  - {flick: red, angle: 274, power: 0.16}
  - {flick: red, angle: 359, power: 0.29}
