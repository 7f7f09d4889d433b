format: 1
kind: scenario
track: ../../../examples/grand-prix/short-road.yaml
players: 2
setup: {squares: [1, 4]}
actions:
  - {seat: 0, play: 5}
  - {seat: 1, play: 1}
expect:
  squares: [6, 5]
