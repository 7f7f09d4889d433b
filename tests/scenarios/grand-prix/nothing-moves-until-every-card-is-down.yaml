format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 3
actions:
  - {seat: 0, play: 1}
  - {seat: 1, play: 2}
expect:
  squares: [0, 0, 0]
  round: 1
