# Prefabs and moving parts from plain shapes, with no pictures and no script.
format: 1
kind: track
name: Prefab Park
ruleset: rumble-rage
map:
  layout: table
  size: [1100, 800]
  banners:
    - {from: [30, 30], to: [1070, 30], name: near-side}
    - {from: [1070, 30], to: [1070, 570]}
    - {from: [1070, 570], to: [870, 770], through: [1011.4, 711.4], rail: true}
    - {from: [870, 770], to: [30, 770]}
    - {from: [30, 770], to: [30, 30]}
token_types:
  pole: {look: {colour: brown}, body: {diameter: 24}}
  sail: {look: {colour: red}, body: {shape: box, size: [170, 14], motor: 90}}
  flap:
    look: {colour: blue}
    body: {shape: box, size: [90, 12], mass: 0.3, hinge: [-40, 0], swing: [-70, 70], spring: 1}
  mill:
    children:
      - {type: sail}
      - {type: pole, name: left, at: [0, 115]}
      - {type: pole, name: right, at: [0, -115]}
  doors:
    children:
      - {type: flap, name: left, at: [0, 48], angle: -90}
      - {type: flap, name: right, at: [0, -48], angle: 90}
  alley:
    children:
      - {type: doors}
      - {type: pad, at: [-130, 0]}
  pad: {look: {colour: orange, layer: -1}, body: {shape: box, size: [90, 60], sensor: true, push: 4000}}
  hop: {look: {colour: yellow, layer: -1}, body: {shape: box, size: [70, 70], sensor: true, launch: 200}}
  whirlpool: {look: {colour: purple, layer: -1}, body: {diameter: 170, sensor: true, pull: 1200}}
  piston: {look: {colour: green}, body: {shape: box, size: [50, 34], slide: [-70, 70], motor: 120}}
  wedge:
    look: {colour: yellow}
    body: {shape: polygon, points: [[36, 0], [-24, 26], [-12, 0], [-24, -26]], mass: 0.6, spin: true}
tokens:
  - {type: mill, at: [190, 590], angle: 20}
  - {type: mill, at: [900, 190], angle: 90, children: {sail: {look: {colour: green}, body: {motor: -45}}, left: false}}
  - {type: alley, at: [320, 160]}
  - {type: hop, at: [480, 690]}
  - {type: whirlpool, at: [900, 560]}
  - {type: piston, at: [600, 110]}
  - {type: wedge, at: [170, 370], angle: 30}
