format: 1
kind: theme
name: Winter
description: An icy run between snowy firs and chalets.
names: [Glacier, Frost, Icicle, Blizzard, Chalet, Penguin, Snowdrift, Summit, Toboggan, Avalanche]
scenery:
  - {image: themes/winter/peak, size: 104, share: 0.022}
  - {image: themes/winter/chalet, size: 72, share: 0.018}
  - {image: themes/winter/frozen-pond, size: 72, share: 0.01}
  - {image: themes/winter/fir, size: 52, share: 0.3}
  - {image: themes/winter/snowman, size: 34, share: 0.025}
  - {image: themes/winter/sledge, size: 30, share: 0.014}
  - {image: themes/winter/penguin, size: 25, share: 0.05}
  - {image: themes/winter/snowflake, size: 17, share: 0.07, flat: true}
path:
  ground: {colour: "#e9f2f8", texture: snow, patches: ["#ffffffaa", "#c3d8ec66"]}
  squares: ["#b5e0f0", "#a0d3ea"]
  fork: ["#cdc6f0", "#bdb5e8"]
  run_off: ["#44719f", "#3b6490"]
  paving: ice
  verge: "#7fa9cc"
  edging: drifts
  start: "#d5e6f0"
  bridge: "#b07a4c"
table:
  rim: "#44719f"
  ground: {colour: "#eef5fa", texture: snow, patches: ["#ffffffaa", "#c3d8ec66"]}
  floor: {colour: "#b9e0f0", texture: cracks, patches: ["#ffffff38"]}
  arena_image: themes/mats/rink
  banners: ["#d9412f", "#2f8f6a"]
  posts: "#dfeaf2"
hex:
  road: {name: Ice, colour: "#bfe0ee", texture: cracks}
  trail: {name: Grit, colour: "#c5ccd6", texture: gravel}
  verge: {name: Slush, colour: "#d6e9f2", texture: snow}
  barrier:
    name: Deep snow
    colour: "#f4f8fc"
    texture: snow
    border: drifts
    landmarks: true
    scatter: {images: [themes/winter/fir, themes/winter/fir, themes/winter/fir, themes/winter/snowman, themes/winter/penguin], share: 0.36, size: 1.2}
  woods:
    name: Firs
    colour: "#e2edf5"
    texture: snow
    border: fence
    scatter: {images: [themes/winter/fir], share: 0.7, size: 1.4}
  water:
    name: Open water
    colour: "#3876ad"
    texture: waves
    border: drifts
    scatter: {images: [joyride/scenery/ice-floe], share: 0.25, size: 0.8}
  rock: {name: Crags, colour: "#8995a5", texture: cracks, border: rocks}
  closed: {name: Glacier, colour: "#6fb1d6", texture: cracks, border: drifts}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#6fb1d6"
