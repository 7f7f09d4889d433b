format: 1
kind: theme
name: Countryside
description: Meadows, farms and orchards.
names: [Meadow, Orchard, Windmill, Haystack, Clover, Poplar, Barley, Duckpond, Shepherd, Bramble]
scenery:
  - {image: countryside/farm, size: 84, share: 0.018}
  - {image: countryside/windmill, size: 72, share: 0.012}
  - {image: countryside/pond, size: 74, share: 0.012}
  - {image: countryside/field, size: 76, share: 0.025}
  - {image: countryside/tree, size: 52, share: 0.25}
  - {image: countryside/poplar, size: 44, share: 0.12}
  - {image: countryside/sheep, size: 28, share: 0.035}
  - {image: countryside/haystack, size: 28, share: 0.015}
  - {image: countryside/bush, size: 26, share: 0.06}
  - {image: countryside/flowers, size: 18, share: 0.12}
path:
  ground: {colour: "#a2cf71", texture: grass, patches: ["#c4e28c66", "#7fb55555"]}
  squares: ["#ecd6a4", "#e3c88e"]
  fork: ["#e9bd9b", "#dfae88"]
  run_off: ["#9a6b43", "#8c5f3a"]
  verge: "#b99a62"
table:
  rim: "#8a5a36"
  ground: {colour: "#8fc266", texture: flowers, patches: ["#c4e28c55", "#6aa54a44"]}
  floor: {colour: "#e6cf9c", texture: gravel}
  arena_image: themes/mats/arena
  walling: logs
  banners: ["#a9713f"]
  posts: "#d9a868"
hex:
  road: {name: Road, colour: "#e6d3a6", texture: gravel}
  trail: {name: Cobbles, colour: "#d3c4ae", texture: paving}
  verge: {name: Moss, colour: "#cfd6a0", texture: grass}
  barrier:
    name: Paddock
    colour: "#7db85a"
    texture: bushes
    border: fence
    landmarks: true
    scatter: {images: [countryside/sheep, countryside/flowers, countryside/flowers], share: 0.14, size: 0.75}
  woods:
    name: Woods
    colour: "#4f8c4a"
    texture: grass
    border: hedge
    scatter: {images: [joyride/scenery/tree, joyride/scenery/tree, joyride/scenery/autumn-tree], share: 0.62, size: 1.35}
  water:
    name: Pond
    colour: "#58b0b0"
    texture: waves
    border: kerb
    scatter: {images: [joyride/scenery/lily], share: 0.3, size: 0.65}
  rock:
    name: Rocks
    colour: "#a8a08f"
    texture: cracks
    border: rocks
    scatter: {images: [joyride/scenery/rock], share: 0.3, size: 0.9}
  closed: {name: Thicket, colour: "#3f8a4e", texture: bushes, border: hedge}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
