format: 1
kind: scenario
name: Bull Bars stop all damage for a round
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
  tokens:
    - {type: lava, at: [7, 6], side: e}
players: 2
racers: [van]
setup:
  cars:
    - {at: [5, 6], facing: e}
    - {at: [3, 10], facing: e, gear: 1}
dice: [2, 2]
actions:
  - {ability: bull-bars}
  - {roll: 2}
expect:
  fronts: [[9, 6], [3, 10]]
  damage: [0, 0]
  seat: 1
