format: 1
kind: scenario
name: After a jump a car flies over cars, barriers and items
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: item, at: [8, 7]}
    - {type: barrier, at: [9, 9], side: e}
    - {type: mine, at: [10, 10]}
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se, gear: 3}
    - {at: [9, 8], facing: e}
dice: [3, 2, 2]
actions:
  - {roll: 3}
expect:
  fronts: [[11, 13], [9, 8]]
  damage: [0, 0]
  gears: [3, 2]
  tokens: {mine: [[10, 10]], item: [[8, 7]]}
