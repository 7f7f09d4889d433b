format: 1
kind: scenario
name: Oil slicks that start on the board come out of the supply
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: oil-slick, at: [9, 3]}
    - {type: oil-slick, at: [9, 4]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  supply: 26
