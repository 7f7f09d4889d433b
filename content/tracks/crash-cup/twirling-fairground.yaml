format: 1
kind: track
name: Twirling Fairground
description: A figure of eight round the big top, through swing gates and twice past the windmill.
ruleset: crash-cup-race
theme: fairground
difficulty: High
order: 9
laps: 2
map:
  layout: table
  size: [1500, 840]
  banners:
    # Two rings of rail that meet at the windmill.
    - {from: [750, 628], through: [30, 420], to: [750, 212], rail: true, colour: yellow}
    - {from: [750, 212], through: [1470, 420], to: [750, 628], rail: true, colour: yellow}
    # The two islands: banners on the far side, and rails where the windmill throws cars.
    - {from: [420, 620], through: [220, 420], to: [420, 220], colour: red}
    - {from: [420, 220], through: [560, 420], to: [420, 620], rail: true}
    - {from: [1080, 620], through: [1280, 420], to: [1080, 220], colour: blue}
    - {from: [1080, 220], through: [940, 420], to: [1080, 620], rail: true}
start: {from: [420, 30], to: [420, 220], facing: 0, depth: 90}
gates:
  - {from: [1080, 620], to: [1080, 810], facing: 0}
  - {from: [1080, 30], to: [1080, 220], facing: 180}
  - {from: [420, 620], to: [420, 810], facing: 180}
tokens:
  - {type: toy-windmill, at: [750, 420], angle: 20}
  - {type: toy-doors, at: [1375, 420], angle: -90, children: {left: {at: [0, 50]}, right: {at: [0, -50]}}}
  - {type: toy-gate, at: [87, 420], angle: 0}
  - {type: toy-gate, at: [268, 632], angle: 126}
  - {type: toy-skittles, at: [1235, 665], angle: -30}
  - {type: toy-conveyor, at: [935, 160], angle: 150, body: {size: [190, 64]}}
  - {type: toy-block, at: [560, 655], angle: 30, look: {colour: red}}
  - {type: toy-block, at: [215, 235], angle: -30}
  - {type: power-up, at: [620, 215]}
  - {type: power-up, at: [950, 680]}
  - {type: power-up, at: [1270, 170]}
  - {type: power-up, at: [640, 560]}
  - {type: power-up, at: [150, 560]}
  # The rest of the fair, out of the cars' reach.
  - {type: toy-tent, at: [390, 420], body: {diameter: 270}}
  - {type: toy-carousel, at: [1110, 420], body: {diameter: 270}}
  - {type: toy-tent, at: [750, 765], body: {diameter: 120}, look: {colour: purple}}
  - {type: toy-tent, at: [750, 75], body: {diameter: 120}, look: {colour: green}}
  - {type: toy-tent, at: [68, 772], body: {diameter: 110}, look: {colour: orange}}
  - {type: toy-tent, at: [1432, 68], body: {diameter: 110}, look: {colour: pink}}
