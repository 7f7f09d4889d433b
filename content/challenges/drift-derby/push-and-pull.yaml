format: 1
kind: challenge
name: Push and Pull
description: One field pushes you away, and the next one draws you in.
order: 10
track:
  ruleset: drift-derby
  theme: moon
  options: {wobble: 0}
  map:
    layout: table
    size: [900, 480]
    banners:
      - {from: [20, 20], to: [880, 20]}
      - {from: [880, 20], to: [880, 460]}
      - {from: [880, 460], to: [20, 460]}
      - {from: [20, 460], to: [20, 20]}
  tokens:
    - {type: toy-repeller, at: [300, 160], body: {diameter: 270}}
    - {type: toy-magnet, at: [560, 240], body: {diameter: 320, pull: 1450}}
    - {type: toy-gem, at: [520, 350]}
setup:
  cars: {red: [110, 190], blue: [710, 420], green: [690, 200]}
dice: [blue, green]
allow: [roll, flick]
goal: {say: Slide between blue and green, event: flick_succeeded}
limits:
  - {say: Do not miss the gate, event: flick_failed, at_most: 0}
  - {say: Touch no banner, event: car_disqualified, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Red stops in the ring, node: red, at: [775, 335], within: 65}
solution: [{flick: red, angle: 16.7, power: 0.473}]
