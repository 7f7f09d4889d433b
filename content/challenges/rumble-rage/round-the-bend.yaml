format: 1
kind: challenge
name: Round the Bend
description: Meet a curved rail at a slant, and it carries you round.
order: 7
track:
  ruleset: rumble-rage
  theme: speedway
  options: {wobble: 0}
  map:
    layout: table
    size: [820, 440]
    banners:
      - {from: [20, 20], to: [600, 20], rail: true}
      - {from: [600, 20], through: [800, 220], to: [600, 420], rail: true, colour: yellow}
      - {from: [600, 420], to: [20, 420], rail: true}
      - {from: [20, 420], to: [20, 20]}
      - {from: [20, 220], to: [600, 220]}
  tokens:
    - {type: toy-gem, at: [780, 220]}
    - {type: toy-grandstand, at: [200, 130]}
setup:
  cars: {red: [420, 90], blue: [500, 398]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Blue stops in the ring, node: blue, at: [290, 360], within: 80}
solution: [{flick: red, angle: 354.2, power: 0.955}]
