format: 1
kind: scenario
name: Each car takes the other's place and heading, once
track:
  ruleset: joyride
  map: volcano-island
  start: {from: [12, 18], to: [15, 24], facing: e}
  checkpoints: [{from: [18, 18], to: [21, 24]}]
players: 2
racers: [speedster, van]
setup:
  cars:
    - {at: [15, 20], facing: e}
    - {at: [18, 21], facing: ne}
actions:
  - {ability: switcheroo, at: [18, 21]}
  - {ability: switcheroo, at: [15, 20], refused: used up}
expect:
  fronts: [[18, 21], [15, 20]]
  facings: [ne, e]
