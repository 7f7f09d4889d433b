format: 1
kind: scenario
name: Landing on a car backs up to two empty hexes, and is a Pile-Up
track:
  ruleset: joyride
  map: maps/volcano.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [8, 6], facing: se}
    - {at: [10, 10], facing: e}
dice: [2, 3]
actions:
  - {roll: 2}
expect:
  fronts: [[9, 9], [10, 10]]
  gears: [1, 2]
  damage: [0, 0]
