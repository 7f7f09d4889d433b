format: 1
kind: challenge
name: China Shop
description: The straight way is full of skittles. Find one that breaks nothing.
order: 2
track:
  ruleset: rumble-rage
  theme: candy
  options: {wobble: 0}
  map:
    layout: table
    size: [780, 460]
    banners:
      - {from: [20, 20], to: [760, 20]}
      - {from: [760, 20], to: [760, 440]}
      - {from: [760, 440], to: [20, 440]}
      - {from: [20, 440], to: [20, 20]}
  tokens:
    - {type: toy-skittle, at: [350, 230]}
    - {type: toy-skittle, at: [390, 190]}
    - {type: toy-skittle, at: [390, 270]}
    - {type: toy-skittle, at: [430, 230]}
    - {type: toy-skittle, at: [390, 330]}
    - {type: toy-skittle, at: [350, 375]}
    - {type: toy-skittle, at: [430, 375]}
    - {type: toy-skittle, at: [390, 415]}
    - {type: toy-skittle, at: [390, 130]}
    - {type: toy-gem, at: [470, 105]}
setup:
  cars: {red: [230, 200], blue: [530, 170]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Touch no skittle, event: token_touched, where: {node: toy-skittle*}, at_most: 0}
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
solution: [{flick: red, angle: 310.2, power: 0.891}]
