format: 1
kind: scenario
name: A track's own token works by its traits
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: quicksand, at: [7, 6]}
  token_types:
    quicksand: {traits: {slows: 3, damages: 1}}
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [3, 3]
actions:
  - {roll: 2}
expect:
  fronts: [[8, 6], [3, 10]]
  damage: [1, 0]
