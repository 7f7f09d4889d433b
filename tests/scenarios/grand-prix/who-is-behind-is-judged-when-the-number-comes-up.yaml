format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 3
setup: {squares: [8, 9, 10]}
actions:
  - {seat: 0, play: 2}
  - {seat: 1, play: 4}
  - {seat: 2, play: 4}
expect:
  squares: [10, 13, 12]
