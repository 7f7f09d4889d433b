format: 1
kind: scenario
name: A car that passes the magnet is bent towards it, and one at rest in its field stays
track:
  ruleset: rumble-rage
  map: square-arena
  tokens: [{type: magnet, at: [400, 400]}]
players: 2
options: {wobble: 0}
setup:
  cars: {red: [150, 310], blue: [650, 650], green: [400, 500]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.3}
expect:
  cars: {red: [584, 389], blue: [650, 650], green: [400, 500]}
