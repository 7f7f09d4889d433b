format: 1
kind: scenario
name: Lava replaces the hexes under it, barriers included
track:
  ruleset: joyride
  map: maps/pens.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [4, 5], side: e}
players: 2
setup:
  cars:
    - {at: [2, 5], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {roll: 2}
expect:
  fronts: [[6, 5], [3, 10]]
  gears: [2, 1]
  damage: [2, 0]
