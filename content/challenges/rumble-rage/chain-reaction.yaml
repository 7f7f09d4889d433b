format: 1
kind: challenge
name: Chain Reaction
description: The car that you hit may hit another. Send blue into green.
order: 5
track:
  ruleset: rumble-rage
  theme: countryside
  options: {wobble: 0}
  map:
    layout: table
    size: [760, 440]
    banners:
      - {from: [20, 20], to: [740, 20]}
      - {from: [740, 20], to: [740, 420]}
      - {from: [740, 420], to: [20, 420]}
      - {from: [20, 420], to: [20, 20]}
  tokens:
    - {type: tyre-stack, at: [250, 330]}
    - {type: crate, at: [560, 110], angle: 20}
setup:
  cars: {red: [210, 170], blue: [280, 180], green: [370, 225]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Blue hits green, event: car_flicked, where: {contacts: {other: green}}, mark: [green]}
  - {say: Green stops in the ring, node: green, at: [560, 310], within: 95}
solution: [{flick: red, angle: 354.2, power: 0.366}]
