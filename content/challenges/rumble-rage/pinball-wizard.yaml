format: 1
kind: challenge
name: Pinball Wizard
description: Kickers fling you on faster than you came. String them together.
order: 3
track:
  ruleset: rumble-rage
  theme: fairground
  options: {wobble: 0}
  map:
    layout: table
    size: [820, 480]
    banners:
      - {from: [20, 20], to: [800, 20]}
      - {from: [800, 20], to: [800, 460]}
      - {from: [800, 460], to: [20, 460]}
      - {from: [20, 460], to: [20, 20]}
  tokens:
    - {type: toy-kicker, name: kicker-1, at: [300, 400]}
    - {type: toy-kicker, name: kicker-2, at: [490, 90], angle: 180, look: {colour: green}}
    - {type: toy-pop-bumper, at: [300, 170]}
    - {type: toy-pop-bumper, at: [490, 330], look: {colour: orange}}
setup:
  cars: {red: [210, 250], blue: [560, 220]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Bounce off a kicker, event: token_touched, where: {node: kicker*}}
  - {say: Bounce off both kickers, event: token_touched, where: {node: kicker*}, different: node, at_least: 2}
solution: [{flick: blue, angle: 222.5, power: 0.77}]
