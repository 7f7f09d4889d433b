format: 1
kind: theme
name: Desert
description: Red mesas, cacti and one oasis.
names: [Dune, Mirage, Cactus, Mesa, Coyote, Oasis, Canyon, Sidewinder, Scorpion, Sundown]
scenery:
  - {image: themes/desert/mesa, size: 96, share: 0.03}
  - {image: themes/desert/oasis, size: 80, share: 0.008}
  - {image: themes/desert/adobe, size: 70, share: 0.012}
  - {image: themes/desert/water-tower, size: 58, share: 0.008}
  - {image: themes/desert/cactus, size: 48, share: 0.16}
  - {image: themes/desert/camel, size: 42, share: 0.018}
  - {image: themes/desert/boulders, size: 34, share: 0.08}
  - {image: themes/desert/prickly-pear, size: 26, share: 0.09}
  - {image: themes/desert/snake, size: 24, share: 0.025, flat: true}
path:
  ground: {colour: "#efc07a", texture: dunes, patches: ["#f9dca366", "#dd9c5544"]}
  squares: ["#77706e", "#6b6463"]
  fork: ["#c98560", "#bd7853"]
  run_off: ["#a8482f", "#993f29"]
  paving: asphalt
  verge: "#c98d55"
  edging: stones
  edging_colours: ["#c9703f", "#e0a56b", "#b5603a"]
  start: "#958d88"
  bridge: "#d9905c"
table:
  rim: "#9c4f2e"
  ground: {colour: "#efc07a", texture: dunes, patches: ["#f9dca366", "#dd9c5544"]}
  floor: {colour: "#d9a57c", texture: cracks}
  arena_image: themes/mats/arena
  walling: bricks
  banners: ["#c2603a"]
  posts: "#e8c08a"
hex:
  road: {name: Salt flat, colour: "#f3dfb8", texture: cracks}
  trail: {name: Red earth, colour: "#e5b48c", texture: gravel}
  verge: {name: Drifted sand, colour: "#f2d394", texture: dunes}
  barrier:
    name: Badlands
    colour: "#dc9852"
    texture: dunes
    border: rocks
    landmarks: true
    scatter: {images: [themes/desert/cactus, themes/desert/prickly-pear, themes/desert/boulders], share: 0.3, size: 1.1}
  woods:
    name: Cacti
    colour: "#cfa050"
    texture: grass
    border: fence
    scatter: {images: [themes/desert/cactus, themes/desert/cactus, themes/desert/prickly-pear], share: 0.55, size: 1.2}
  water: {name: Oasis, colour: "#3fb3c0", texture: waves, border: hedge}
  rock:
    name: Canyon
    colour: "#b9603c"
    texture: cracks
    border: rocks
    scatter: {images: [themes/desert/boulders], share: 0.3, size: 1}
  closed: {name: Mesa, colour: "#96482f", texture: cracks, border: rocks}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#c2603a"
