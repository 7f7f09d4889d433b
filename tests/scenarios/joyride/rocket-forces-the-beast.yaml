format: 1
kind: scenario
name: A fired item that hits its platform forces the beast at once
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: hippaboon, at: [8, 5]}
players: 2
setup:
  cars:
    - {at: [13, 5], facing: w, items: [rocket]}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {use: rocket}
  - {beast: [4, 5]}
expect:
  beast: [4, 5]
  choice: roll
