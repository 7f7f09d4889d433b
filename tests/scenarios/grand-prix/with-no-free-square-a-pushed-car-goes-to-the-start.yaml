format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 2
actions:
  - {seat: 0, play: 1}
  - {seat: 1, play: 1}
expect:
  squares: [0, 1]
