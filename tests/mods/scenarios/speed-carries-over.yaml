# Seat 0 gathers speed along the straight. Seat 1 steers into the wall, and stops.
format: 1
kind: scenario
track: racetrack/kidney
players: 2
actions:
  - {steer: [1, 0]}
  - {steer: [-1, -1]}
  - {steer: [1, 0]}
  - {steer: [0, -1]}
  - {steer: [0, 0]}
expect:
  cars: [[360, 60], [240, 60]]
  speeds: [[2, 0], [0, 0]]
