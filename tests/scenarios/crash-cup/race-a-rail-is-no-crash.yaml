format: 1
kind: scenario
name: A car that rides a rail round the bend stays intact, and takes the gate
track: crash-cup/serpent-speedway
players: 2
options: {wobble: 0}
setup:
  cars: {red: [1400, 55]}
  power_ups: []
actions:
  - {flick: red, angle: 0, power: 0.45}
expect:
  defective: []
  passed: [2, 0]
