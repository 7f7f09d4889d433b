format: 1
kind: challenge
name: Over the Top
description: Red may touch no car but blue. The ramp flies you over the rest.
order: 10
track:
  ruleset: rumble-rage
  theme: desert
  options: {wobble: 0}
  map:
    layout: table
    size: [860, 420]
    banners:
      - {from: [20, 20], to: [840, 20]}
      - {from: [840, 20], to: [840, 400]}
      - {from: [840, 400], to: [20, 400]}
      - {from: [20, 400], to: [20, 20]}
      - {from: [450, 20], to: [450, 130]}
      - {from: [450, 290], to: [450, 400]}
  tokens:
    - {type: toy-ramp, at: [360, 210]}
    - {type: toy-gem, at: [640, 195]}
setup:
  cars: {red: [265, 195], blue: [570, 230], green: [450, 153], yellow: [450, 191], purple: [450, 229], orange: [450, 267]}
dice: [red, blue]
allow: [roll, flick]
goal: {say: Crash red and blue together, event: flick_succeeded, mark: [blue]}
limits:
  - {say: Do not miss, event: flick_failed, at_most: 0}
stars:
  - {say: Collect the gem, event: token_touched, where: {node: toy-gem*}}
  - {say: Blue stops in the ring, node: blue, at: [730, 130], within: 100}
solution: [{flick: red, angle: 10.0, power: 0.512}]
