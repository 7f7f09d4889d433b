format: 1
kind: challenge
name: Slingshot
description: The magnet bends your path. The slower you go, the more it bends.
order: 9
track:
  ruleset: rumble-rage
  theme: moon
  options: {wobble: 0, expert: true}
  map:
    layout: table
    size: [800, 480]
    banners:
      - {from: [20, 20], to: [780, 20]}
      - {from: [780, 20], to: [780, 460]}
      - {from: [780, 460], to: [20, 460]}
      - {from: [20, 460], to: [20, 20]}
  tokens:
    - {type: toy-magnet, at: [390, 230], body: {diameter: 270, pull: 2400}}
    - {type: toy-gem, at: [450, 298]}
    - {type: toy-gem, at: [322, 316]}
setup:
  cars: {red: [210, 260], blue: [560, 235]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss or touch a banner, event: flick_failed, at_most: 0}
stars:
  - {say: Collect a gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Collect both gems, event: token_touched, where: {node: toy-gem*}, different: node, at_least: 2}
solution: [{flick: blue, angle: 158.2, power: 0.252}]
