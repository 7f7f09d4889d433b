format: 1
kind: challenge
name: Glancing Blow
description: Hit a car off centre, and it goes off at an angle.
order: 1
track:
  ruleset: rumble-rage
  theme: playroom
  options: {wobble: 0}
  map:
    layout: table
    size: [720, 420]
    banners:
      - {from: [20, 20], to: [700, 20]}
      - {from: [700, 20], to: [700, 400]}
      - {from: [700, 400], to: [20, 400]}
      - {from: [20, 400], to: [20, 20]}
  tokens:
    - {type: toy-gem, at: [400, 225]}
setup:
  cars: {red: [220, 150], blue: [310, 160]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Blue stops in the ring, node: blue, at: [500, 275], within: 100}
solution: [{flick: red, angle: 357.0, power: 0.242}]
