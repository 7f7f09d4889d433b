format: 1
kind: scenario
name: A car that is pushed onto oil slides too
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: oil-slick, at: [9, 6]}
players: 2
setup:
  cars:
    - {at: [6, 6], facing: e, gear: 1}
    - {at: [8, 6], facing: e, gear: 3}
dice: [1]
actions:
  - {roll: 1}
expect:
  fronts: [[7, 6], [12, 6]]
