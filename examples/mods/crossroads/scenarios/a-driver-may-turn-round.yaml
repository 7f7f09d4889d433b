format: 1
kind: scenario
track: crossroads/figure-of-eight
players: 2
setup: {squares: [101, 1]}
actions:
  - {seat: 0, play: 2}
  - {seat: 1, play: 3}
  - {answer: turn}
expect:
  squares: [19, 4]
  misses: [0, 0]
