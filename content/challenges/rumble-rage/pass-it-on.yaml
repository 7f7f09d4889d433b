format: 1
kind: challenge
name: Pass It On
description: Each crash must leave its car well placed for the next.
order: 8
track:
  ruleset: rumble-rage
  theme: winter
  options: {wobble: 0, expert: true}
  map:
    layout: table
    size: [860, 480]
    banners:
      - {from: [20, 20], to: [840, 20]}
      - {from: [840, 20], to: [840, 460]}
      - {from: [840, 460], to: [20, 460]}
      - {from: [20, 460], to: [20, 20]}
      - {from: [300, 20], to: [300, 230]}
      - {from: [570, 460], to: [570, 250]}
  tokens:
    - {type: toy-gem, at: [278, 350]}
    - {type: toy-gem, at: [520, 170]}
setup:
  cars: {red: [120, 230], blue: [195, 268], green: [420, 330], yellow: [670, 120]}
dice: [red, blue, blue, green, green, yellow]
show: [dice]
allow: [roll, flick]
goal: {say: Make three crashes in a row, event: flick_succeeded, at_least: 3}
limits:
  - {say: Do not miss or touch a banner, event: flick_failed, at_most: 0}
stars:
  - {say: Collect a gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Collect both gems, event: token_touched, where: {node: toy-gem*}, different: node, at_least: 2}
solution:
  - {flick: red, angle: 22.8, power: 0.257}
  - {flick: blue, angle: 272.3, power: 0.141}
  - {flick: green, angle: 342.6, power: 0.263}
