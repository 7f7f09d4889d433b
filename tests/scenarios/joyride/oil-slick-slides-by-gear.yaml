format: 1
kind: scenario
name: A car that enters an oil slick slides on by its gear, and the slick stays
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: oil-slick, at: [7, 6]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, gear: 3}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1, 1]
actions:
  - {roll: 3}
expect:
  fronts: [[11, 6], [3, 10]]
  tokens: {oil-slick: [[7, 6]]}
