format: 1
kind: challenge
name: Thin Ice
description: Nothing stops on the ice. Let the honey catch you.
order: 3
track:
  ruleset: drift-derby
  theme: winter
  options: {wobble: 0}
  map:
    layout: table
    size: [820, 440]
    banners:
      - {from: [20, 20], to: [800, 20]}
      - {from: [800, 20], to: [800, 420]}
      - {from: [800, 420], to: [20, 420]}
      - {from: [20, 420], to: [20, 20]}
  tokens:
    - {type: slippery-patch, at: [420, 220], body: {diameter: 340}}
    - {type: sticky-patch, at: [680, 320], body: {diameter: 150}}
    - {type: toy-gem, at: [620, 300]}
setup:
  cars: {red: [170, 190], blue: [420, 315], green: [420, 65]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [680, 325], within: 45}
solution: [{flick: red, angle: 13.5, power: 0.229}]
