format: 1
kind: track
name: HABA Grand Prix
description: Three laps round the central banner, with power-ups on the way and no rail at the ends.
ruleset: crash-cup-race
theme: speedway
difficulty: Medium
order: 3
map:
  layout: table
  size: [1200, 660]
  banners:
    - {from: [400, 330], to: [800, 330]}
    - {from: [400, 130], to: [800, 130]}
    - {from: [400, 530], to: [800, 530]}
start: {from: [600, 130], to: [600, 330], facing: 0}
gates:
  - {from: [800, 330], to: [1200, 330]}
  - {from: [600, 330], to: [600, 530]}
  - {from: [400, 330], to: [0, 330]}
tokens:
  - {type: power-up, at: [770, 185]}
  - {type: power-up, at: [960, 290]}
  - {type: power-up, at: [850, 470]}
  - {type: power-up, at: [520, 390]}
  - {type: power-up, at: [270, 430]}
  - {type: power-up, at: [320, 220]}
