# Only blue touches the banner.
format: 1
kind: scenario
track: crash-cup/rumble-rage
players: 2
options: {wobble: 0, expert: true}
setup:
  cars: {red: [550, 400], blue: [650, 400]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.15}
expect:
  at_risk: 0
  seat: 1
