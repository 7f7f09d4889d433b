# After the sixth, the first seat starts.
format: 1
kind: scenario
track: crash-cup/haba-grand-prix
players: 4
options: {wobble: 0, power_ups: players}
actions:
  - {power_up: [300, 430]}
  - {power_up: [400, 430]}
  - {power_up: [500, 430]}
  - {power_up: [600, 430]}
  - {power_up: [700, 430]}
  - {power_up: [800, 430]}
expect:
  seat: 0
  phase: start
  power_ups: [[300, 430], [400, 430], [500, 430], [600, 430], [700, 430], [800, 430]]
