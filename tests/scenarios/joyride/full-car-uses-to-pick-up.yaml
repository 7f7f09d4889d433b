format: 1
kind: scenario
name: A car with no free slot may use an item in the middle of its move
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: item, at: [7, 6]}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e, items: [mine, nitro]}
    - {at: [3, 10], facing: e, gear: 1}
  supply: [rocket]
dice: [2, 2]
actions:
  - {roll: 2}
  - {use: mine, at: [5, 6]}
expect:
  fronts: [[9, 6], [3, 10]]
  items: [[nitro, rocket], []]
  tokens: {mine: [[5, 6]], item: null}
