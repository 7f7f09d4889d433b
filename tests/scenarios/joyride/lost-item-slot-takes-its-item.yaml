format: 1
kind: scenario
name: An item slot is lost with the item in it
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [3, 6], facing: e, items: [mine, rocket], damage: 1}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {damage: item, item: rocket}
expect:
  items: [[mine], []]
  lost: [[item], []]
  used: [rocket]
