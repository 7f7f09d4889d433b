format: 1
kind: theme
name: Moon Base
description: Craters, domes and a rocket on its pad.
names: [Crater, Comet, Orbit, Lunar, Rocket, Meteor, Eclipse, Stardust, Apollo, Gravity]
scenery:
  - {image: themes/moon/rocket, size: 88, share: 0.008}
  - {image: themes/moon/dome, size: 76, share: 0.022}
  - {image: themes/moon/saucer, size: 52, share: 0.01}
  - {image: themes/moon/dish, size: 50, share: 0.02}
  - {image: themes/moon/crater, size: 56, share: 0.09}
  - {image: themes/moon/rover, size: 40, share: 0.016}
  - {image: themes/moon/astronaut, size: 32, share: 0.03}
  - {image: themes/moon/crystals, size: 28, share: 0.12}
path:
  ground: {colour: "#77739a", texture: craters, patches: ["#9c98bd55", "#55517a55"]}
  squares: ["#e8ecf2", "#d5dbe6"]
  fork: ["#bdf0df", "#a5e3cf"]
  run_off: ["#d9702e", "#c66226"]
  paving: panels
  verge: "#3a3857"
  edging: lights
  edging_colours: ["#6ff0d0"]
  start: "#b9c0d0"
  bridge: "#f28c28"
table:
  rim: "#3a3857"
  ground: {colour: "#1f1d3d", texture: stars, patches: ["#5a3f9c22", "#2f6fb822"]}
  floor: {colour: "#c3c1d6", texture: craters}
  walling: neon
  banners: ["#6ff0d0", "#ffb04f"]
  posts: "#d5dbe6"
hex:
  road: {name: Moon dust, colour: "#cfcddf", texture: gravel}
  trail: {name: Landing strip, colour: "#dde3ec", texture: paving}
  verge: {name: Pitted plain, colour: "#bcb9d2", texture: craters}
  barrier:
    name: Highlands
    colour: "#66628c"
    texture: craters
    border: rocks
    landmarks: true
    scatter: {images: [themes/moon/crystals, themes/moon/crystals, themes/moon/astronaut], share: 0.22, size: 0.9}
  woods:
    name: Crystals
    colour: "#4d4478"
    texture: gravel
    border: rocks
    scatter: {images: [themes/moon/crystals], share: 0.6, size: 1.1}
  water: {name: Outer space, colour: "#1f1d3d", texture: stars, border: lights}
  rock: {name: Crags, colour: "#55517a", texture: cracks, border: rocks}
  closed: {name: Dark side, colour: "#2f2c50", texture: craters, border: lights}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#f28c28"
