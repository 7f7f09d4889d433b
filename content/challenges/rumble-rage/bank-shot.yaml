format: 1
kind: challenge
name: Bank Shot
description: A wall is in the way. Banners are good to bounce off.
order: 4
track:
  ruleset: rumble-rage
  theme: workshop
  options: {wobble: 0}
  map:
    layout: table
    size: [760, 440]
    banners:
      - {from: [20, 20], to: [740, 20]}
      - {from: [740, 20], to: [740, 420]}
      - {from: [740, 420], to: [20, 420]}
      - {from: [20, 420], to: [20, 20]}
      - {from: [380, 130], to: [380, 290]}
  tokens:
    - {type: toy-gem, at: [310, 340]}
    - {type: toy-gem, at: [450, 345]}
setup:
  cars: {red: [230, 230], blue: [500, 285]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Collect a gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Collect both gems, event: token_touched, where: {node: toy-gem*}, different: node, at_least: 2}
solution: [{flick: red, angle: 53.3, power: 0.634}]
