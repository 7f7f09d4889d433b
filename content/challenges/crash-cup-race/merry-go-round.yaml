format: 1
kind: challenge
name: Merry-Go-Round
description: A whole lap in one flick? Find the line that meets both pads.
order: 2
track:
  ruleset: crash-cup-race
  theme: fairground
  options: {wobble: 0}
  map:
    layout: table
    size: [640, 560]
    banners:
      - {from: [320, 20], through: [580, 280], to: [320, 540], rail: true, colour: red}
      - {from: [320, 540], through: [60, 280], to: [320, 20], rail: true, colour: yellow}
  laps: 1
  start: {from: [320, 20], to: [320, 280], facing: 0}
  gates:
    - {from: [320, 280], to: [580, 280], facing: 90}
    - {from: [320, 280], to: [60, 280], facing: 270}
  tokens:
    - {type: toy-tent, at: [320, 280]}
    - {type: toy-booster, at: [470, 445], angle: 138}
    - {type: toy-booster, at: [170, 445], angle: 222}
setup:
  cars: {red: [270, 100]}
  power_ups: []
allow: [flick]
goal: {say: Finish the lap, event: match_won}
limits:
  - {say: At most 5 flicks, action: flick, at_most: 5}
stars:
  - {say: At most 2 flicks, action: flick, at_most: 2}
  - {say: Use a single flick, action: flick, at_most: 1}
solution: [{flick: red, angle: 339.8, power: 0.99}]
