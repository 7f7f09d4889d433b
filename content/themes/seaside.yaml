format: 1
kind: theme
name: Seaside
description: A boardwalk over a lagoon, and the beach beside it.
names: [Lagoon, Harbour, Coral, Lighthouse, Seagull, Pier, Driftwood, Breaker, Starfish, Regatta]
scenery:
  - {image: themes/seaside/lighthouse, size: 88, share: 0.007}
  - {image: themes/seaside/palm-island, size: 84, share: 0.03}
  - {image: themes/seaside/beach-huts, size: 72, share: 0.014}
  - {image: themes/seaside/whale, size: 58, share: 0.01}
  - {image: themes/seaside/sailing-boat, size: 48, share: 0.06}
  - {image: themes/seaside/reef, size: 36, share: 0.05}
  - {image: themes/seaside/buoy, size: 26, share: 0.05}
  - {image: themes/seaside/life-ring, size: 20, share: 0.02, flat: true}
  - {image: themes/seaside/fish, size: 24, share: 0.09, flat: true}
path:
  ground: {colour: "#4fbcd0", texture: waves, patches: ["#8fe3dc55", "#2f96bd44"]}
  squares: ["#e9c48d", "#dfb578"]
  fork: ["#f4ece0", "#e6dbcb"]
  run_off: ["#96623d", "#875634"]
  paving: planks
  verge: "#7d5433"
  edging: rope
  edging_colours: ["#fff3dc"]
  start: "#d9cdb8"
  bridge: "#e2553d"
table:
  rim: "#f3e6c9"
  ground: {colour: "#4fbcd0", texture: waves, patches: ["#8fe3dc55", "#2f96bd44"]}
  floor: {colour: "#f5e2ad", texture: dunes}
  arena_image: themes/mats/compass
  walling: rope
  banners: ["#d9b378"]
  posts: "#96623d"
hex:
  road:
    name: Beach
    colour: "#f5e2ad"
    texture: gravel
    scatter: {images: [joyride/scenery/shell, joyride/scenery/starfish], share: 0.05, size: 0.42}
  trail: {name: Promenade, colour: "#e6cfb4", texture: paving}
  verge: {name: Wet sand, colour: "#e2c595", texture: dunes}
  barrier:
    name: Sea
    colour: "#3fa9c4"
    texture: waves
    border: surf
    landmarks: true
    scatter: {images: [themes/seaside/fish, themes/seaside/fish, themes/seaside/buoy, themes/seaside/reef], share: 0.12, size: 0.8}
  woods:
    name: Palms
    colour: "#4f9a55"
    texture: grass
    border: hedge
    scatter: {images: [joyride/scenery/palm, joyride/scenery/palm, joyride/scenery/hibiscus], share: 0.55, size: 1.25}
  water: {name: Lagoon, colour: "#52c7c4", texture: waves, border: surf}
  rock:
    name: Cliffs
    colour: "#9b958c"
    texture: cracks
    border: rocks
    scatter: {images: [joyride/scenery/rock], share: 0.3, size: 0.9}
  closed:
    name: Jungle
    colour: "#2c7048"
    texture: bushes
    border: rocks
    scatter: {images: [joyride/scenery/palm], share: 0.45, size: 1.25}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#96623d"
