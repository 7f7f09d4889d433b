format: 1
kind: scenario
name: An item dropped on lava is destroyed
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [7, 6], side: e}
players: 2
setup:
  cars:
    - {at: [10, 6], facing: e, items: [oil-slick]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {use: oil-slick, at: [8, 6]}
expect:
  tokens: {oil-slick: null}
  used: [oil-slick]
