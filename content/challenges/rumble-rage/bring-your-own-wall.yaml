format: 1
kind: challenge
name: Bring Your Own Wall
description: Banners are fouls here. Put down the drift block, and bounce off that.
order: 6
track:
  ruleset: rumble-rage
  theme: city
  options: {wobble: 0, expert: true}
  map:
    layout: table
    size: [760, 460]
    banners:
      - {from: [20, 20], to: [740, 20]}
      - {from: [740, 20], to: [740, 440]}
      - {from: [740, 440], to: [20, 440]}
      - {from: [20, 440], to: [20, 20]}
      - {from: [380, 20], to: [380, 240]}
  tokens:
    - {type: toy-gem, at: [335, 270]}
    - {type: tyre-stack, at: [380, 240]}
setup:
  cars: {red: [280, 200], blue: [465, 215]}
dice: [red, blue]
allow: [roll, flick, drift_block, remove_block]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss or touch a banner, event: flick_failed, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Blue stops in the ring, node: blue, at: [540, 120], within: 70}
solution: [{drift_block: [380.0, 350.0], angle: 0.0}, {flick: red, angle: 53.3, power: 0.376}]
