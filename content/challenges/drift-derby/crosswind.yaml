format: 1
kind: challenge
name: Crosswind
description: The belts drag you sideways. Aim upstream.
order: 6
track:
  ruleset: drift-derby
  theme: desert
  options: {wobble: 0}
  map:
    layout: table
    size: [820, 460]
    banners:
      - {from: [20, 20], to: [800, 20]}
      - {from: [800, 20], to: [800, 440]}
      - {from: [800, 440], to: [20, 440]}
      - {from: [20, 440], to: [20, 20]}
  tokens:
    - {type: toy-conveyor, at: [300, 230], angle: 270, body: {size: [400, 70]}}
    - {type: toy-conveyor, at: [375, 230], angle: 270, body: {size: [400, 70]}}
    - {type: toy-gem, at: [338, 300]}
setup:
  cars: {red: [150, 230], blue: [500, 320], green: [500, 170]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [600, 275], within: 50}
solution: [{flick: red, angle: 14.9, power: 0.319}]
