format: 1
kind: theme
name: City Lights
description: Streets at night, under lamps and neon.
names: [Neon, Midnight, Boulevard, Skyline, Downtown, Metro, Plaza, Lamplight, Uptown, Arcade]
scenery:
  - {image: themes/city/clock-tower, size: 84, share: 0.007}
  - {image: themes/city/diner, size: 68, share: 0.014}
  - {image: themes/city/towers, size: 78, share: 0.09}
  - {image: themes/city/houses, size: 62, share: 0.1}
  - {image: themes/city/fountain, size: 44, share: 0.02}
  - {image: themes/city/tree, size: 34, share: 0.13}
  - {image: themes/city/lamp, size: 32, share: 0.12}
  - {image: themes/city/cat, size: 20, share: 0.02}
path:
  ground: {colour: "#343a63", pattern: tiles, accent: "#3b4270", patches: ["#ffd97a10"]}
  squares: ["#666b80", "#5b6075"]
  fork: ["#86649a", "#7a598e"]
  run_off: ["#a83f62", "#983756"]
  paving: asphalt
  verge: "#23263f"
  edging: lights
  edging_colours: ["#ffd95e", "#5fe3f0", "#ff7fc0"]
  start: "#7d8296"
  bridge: "#8d93b5"
table:
  rim: "#1d1f38"
  ground: {colour: "#2b2f55", pattern: tiles, accent: "#333862", texture: stars}
  floor: {colour: "#5b6080", texture: gravel}
  walling: neon
  banners: ["#ff6fb8", "#4fdcf0"]
  posts: "#8d93b5"
hex:
  road: {name: Street, colour: "#b7bacd", texture: gravel}
  trail: {name: Town square, colour: "#c9bfcd", texture: paving}
  verge: {name: Car park, colour: "#a9afc6"}
  barrier:
    name: City blocks
    colour: "#343a63"
    texture: paving
    border: lights
    landmarks: true
    scatter: {images: [themes/city/tree, themes/city/lamp, themes/city/houses], share: 0.4, size: 1.1}
  woods:
    name: Park
    colour: "#27554f"
    texture: grass
    border: kerb
    scatter: {images: [themes/city/tree, themes/city/tree, themes/city/lamp], share: 0.55, size: 1.1}
  water: {name: Canal, colour: "#27578f", texture: waves, border: kerb}
  rock: {name: Roadworks, colour: "#5d5560", texture: cracks, border: tyres}
  closed:
    name: Towers
    colour: "#23263f"
    border: kerb
    scatter: {images: [themes/city/towers, themes/city/houses], share: 0.5, size: 1.5}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#ff6fb8"
