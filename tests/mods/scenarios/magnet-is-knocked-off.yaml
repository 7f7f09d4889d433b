format: 1
kind: scenario
name: After a hard knock on the magnet, a car passes it in a straight line
track:
  ruleset: rumble-rage
  map: square-arena
  tokens: [{type: magnet, at: [400, 400]}]
players: 2
options: {wobble: 0}
setup:
  cars: {red: [150, 310], blue: [650, 650], green: [400, 600]}
dice: [green, blue, red, blue]
actions:
  - roll
  - {flick: green, angle: 270, power: 0.5}
  - roll
  - {flick: red, angle: 0, power: 0.3}
expect:
  cars: {red: [600, 310], blue: [650, 650], green: [400, 492]}
