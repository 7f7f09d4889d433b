format: 1
kind: theme
name: Sweet Shop
description: Icing, lollipops and a gingerbread house.
names: [Toffee, Sherbet, Lollipop, Marzipan, Gumdrop, Caramel, Cupcake, Liquorice, Sundae, Peppermint]
scenery:
  - {image: themes/candy/gingerbread-house, size: 82, share: 0.014}
  - {image: themes/candy/cake, size: 68, share: 0.014}
  - {image: themes/candy/cupcake, size: 48, share: 0.05}
  - {image: themes/candy/ice-cream, size: 48, share: 0.05}
  - {image: themes/candy/lollipop, size: 48, share: 0.14}
  - {image: themes/candy/doughnut, size: 36, share: 0.05, flat: true}
  - {image: themes/candy/gumdrops, size: 28, share: 0.08}
  - {image: themes/candy/sweet, size: 24, share: 0.08, flat: true}
path:
  ground: {colour: "#f9c9d9", texture: sprinkles, patches: ["#fde6ee88", "#f2a5c355"]}
  squares: ["#fff3c4", "#c9f0dc", "#ffd9b8", "#d5e2fb"]
  fork: ["#e3cdf7", "#d6baf0"]
  run_off: ["#7d4a32", "#6e3f2a"]
  paving: sweets
  verge: "#8a5238"
  edging: icing
  start: "#e9c48d"
  bridge: "#e9b765"
table:
  rim: "#7d4a32"
  ground: {colour: "#f9c9d9", texture: sprinkles, patches: ["#fde6ee88", "#f2a5c355"]}
  floor: {colour: "#fdf3df", pattern: gingham, accent: "#8fd9bd"}
  arena_image: themes/mats/arena
  banners: ["#e8467c", "#3fb88f"]
  posts: "#7d4a32"
hex:
  road: {name: Shortbread, colour: "#f9e8c0", texture: gravel}
  trail: {name: Wafer, colour: "#efd09a", texture: paving}
  verge: {name: Mint cream, colour: "#d5f0dc", texture: sprinkles}
  barrier:
    name: Icing
    colour: "#f4a9c4"
    texture: sprinkles
    border: drifts
    landmarks: true
    scatter: {images: [themes/candy/lollipop, themes/candy/gumdrops, themes/candy/sweet, themes/candy/cupcake], share: 0.34, size: 1}
  woods:
    name: Lollipops
    colour: "#8fd9bd"
    texture: sprinkles
    border: drifts
    scatter: {images: [themes/candy/lollipop, themes/candy/lollipop, themes/candy/ice-cream], share: 0.55, size: 1.25}
  water: {name: Chocolate, colour: "#8a5238", texture: waves, border: drifts}
  rock: {name: Toffee, colour: "#cf8f45", texture: cracks, border: kerb}
  closed: {name: Liquorice, colour: "#4a3a48", texture: sprinkles, border: drifts}
  crater: {name: Crater, colour: "#f0782a", texture: waves, border: rocks}
  walls: "#e8467c"
