format: 1
kind: scenario
name: Toolbox mends the last slot lost, and Rummage draws an item
track:
  ruleset: joyride
  map: maps/yard.yaml
  start: {from: [0, 12], to: [19, 12], facing: ne}
  checkpoints: [{from: [0, 1], to: [19, 1]}]
players: 2
racers: [van]
setup:
  cars:
    - {at: [5, 6], facing: e, lost: [lock, gear]}
    - {at: [3, 10], facing: e, gear: 1}
  supply: [mine]
actions:
  - {ability: toolbox}
  - {ability: rummage}
expect:
  lost: [[lock], []]
  items: [[mine], []]
