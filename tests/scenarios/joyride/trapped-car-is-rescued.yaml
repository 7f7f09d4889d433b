format: 1
kind: scenario
name: A car that starts its turn walled in is put on the nearest free road in gear 1
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: barrier, at: [5, 6], side: ne}
    - {type: barrier, at: [6, 5], side: e}
    - {type: barrier, at: [8, 6], side: sw}
    - {type: barrier, at: [5, 7], side: e}
players: 2
setup:
  cars:
    - {at: [7, 6], facing: e, dice: [2, 2]}
    - {at: [3, 10], facing: e, gear: 1}
expect:
  gears: [1, 1]
  dice: [[2], []]
  fronts: [[7, 4], [3, 10]]
