format: 1
kind: theme
name: Speedway
description: Tarmac, kerbs, mown grass and a crowd.
names: [Apex, Turbo, Paddock, Podium, Chicane, Slipstream, Throttle, Piston, Champion, Redline]
scenery:
  - {image: themes/speedway/grandstand, size: 92, share: 0.03}
  - {image: themes/speedway/pits, size: 76, share: 0.016}
  - {image: themes/speedway/tower, size: 66, share: 0.008}
  - {image: themes/speedway/marquee, size: 48, share: 0.04}
  - {image: countryside/poplar, size: 44, share: 0.1}
  - {image: themes/speedway/flags, size: 36, share: 0.06}
  - {image: countryside/bush, size: 26, share: 0.08}
  - {image: themes/speedway/cone, size: 18, share: 0.05}
path:
  ground: {colour: "#7dbd5c", pattern: stripes, accent: "#8ac868"}
  squares: ["#6f737b", "#64686f"]
  fork: ["#5f7f9f", "#557391"]
  run_off: ["#d9bf8a", "#ccb078"]
  paving: asphalt
  verge: "#4a4d54"
  edging: kerb
  edging_colours: ["#e2483d", "#fffdf6"]
  start: "#8b8f96"
table:
  rim: "#3f434b"
  ground: {colour: "#7dbd5c", pattern: stripes, accent: "#8ac868"}
  floor: {colour: "#8f959e", texture: gravel}
  arena_image: themes/mats/arena
  walling: chequers
  banners: ["#d9412f"]
  posts: "#f5c431"
hex:
  road: {name: Tarmac, colour: "#bcc0c6", texture: gravel}
  trail: {name: Pit lane, colour: "#d2d5d9", texture: paving}
  verge: {name: Gravel trap, colour: "#dcc9a0", texture: gravel}
  barrier:
    name: Infield
    colour: "#7dbd5c"
    texture: grass
    border: tyres
    landmarks: true
    scatter: {images: [themes/speedway/flags, themes/speedway/marquee, countryside/bush], share: 0.22, size: 1.1}
  woods:
    name: Poplars
    colour: "#5a9c4c"
    texture: grass
    border: fence
    scatter: {images: [countryside/poplar], share: 0.6, size: 1.35}
  water: {name: Lake, colour: "#58a9cf", texture: waves, border: kerb}
  rock: {name: Concrete, colour: "#6f737b", texture: paving, border: kerb}
  closed: {name: Hedges, colour: "#3f8a4e", texture: bushes, border: hedge}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#e2483d"
