format: 1
kind: challenge
name: Cannonball
description: Any car but the gate's may be hit. Glance off yellow.
order: 9
track:
  ruleset: drift-derby
  theme: seaside
  options: {wobble: 0}
  map:
    layout: table
    size: [780, 460]
    banners:
      - {from: [20, 20], to: [760, 20]}
      - {from: [760, 20], to: [760, 440]}
      - {from: [760, 440], to: [20, 440]}
      - {from: [20, 440], to: [20, 20]}
      - {from: [20, 250], to: [330, 250]}
  tokens:
    - {type: toy-gem, at: [470, 290]}
setup:
  cars: {red: [330, 130], yellow: [430, 150], blue: [400, 330], green: [560, 300]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Yellow stops in the ring, node: yellow, at: [655, 100], within: 78}
solution: [{flick: red, angle: 22.5, power: 0.4}]
