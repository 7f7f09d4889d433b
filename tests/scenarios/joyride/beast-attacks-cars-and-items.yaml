format: 1
kind: scenario
name: After the last turn the beast damages each car and item next to its platform
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [4, 5]}
    - {type: item, at: [5, 6]}
    - {type: oil-slick, at: [3, 5]}
    - {type: item, at: [12, 3]}
players: 2
setup:
  cars:
    - {at: [4, 4], facing: e, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 1}
  - {roll: 1}
expect:
  damage: [1, 0]
  tokens: {item: [[12, 3]], oil-slick: null}
  choice: beast
  round: 1
