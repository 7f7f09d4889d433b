format: 1
kind: scenario
name: Touching a checkpoint takes it, and some give an item
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1], item: true}]
players: 2
setup:
  cars:
    - {at: [5, 2], facing: ne, gear: 1}
    - {at: [3, 10], facing: e, gear: 1}
  supply: [nitro, mine]
dice: [1]
actions:
  - {roll: 1}
expect:
  checkpoints: [1, 0]
  items: [[nitro], []]
  choice: end
