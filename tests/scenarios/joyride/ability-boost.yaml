format: 1
kind: scenario
name: Afterburner drives three hexes, and is then used up
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
actions:
  - {ability: afterburner}
expect:
  fronts: [[8, 6], [3, 10]]
  spent: [[afterburner], []]
  choice: roll
