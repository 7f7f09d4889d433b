format: 1
kind: scenario
name: A car in reach is drawn in, one that is nearly there stops short, and the rest stay
track:
  ruleset: rumble-rage
  map: square-arena
  tokens: [{type: magnet, at: [400, 400]}]
players: 2
options: {wobble: 0}
setup:
  cars: {red: [150, 150], blue: [650, 650], green: [500, 400], yellow: [400, 456]}
dice: [red, blue]
actions:
  - roll
  - {flick: red, angle: 0, power: 0.1}
expect:
  cars: {red: [300, 150], blue: [650, 650], green: [475, 400], yellow: [400, 443.5]}
