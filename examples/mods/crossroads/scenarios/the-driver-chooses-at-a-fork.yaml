format: 1
kind: scenario
track: crossroads/figure-of-eight
players: 2
setup: {squares: [18, 1]}
actions:
  - {seat: 0, play: 3}
  - {seat: 1, play: 1}
  - {drive_to: 22, refused: drive to square 21 or 102}
  - {drive_to: 102}
expect:
  squares: [102, 2]
