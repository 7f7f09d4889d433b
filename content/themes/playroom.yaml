format: 1
kind: theme
name: Playroom
description: A play mat among the toys.
names: [Teddy, Crayon, Marble, Nursery, Jigsaw, Toybox, Domino, Hopscotch, Pinwheel, Playtime]
scenery:
  - {image: themes/playroom/train, size: 72, share: 0.03}
  - {image: themes/playroom/teddy, size: 58, share: 0.02}
  - {image: themes/playroom/blocks, size: 48, share: 0.07}
  - {image: themes/playroom/crayons, size: 44, share: 0.06, flat: true}
  - {image: themes/playroom/duck, size: 36, share: 0.04}
  - {image: themes/playroom/jigsaw, size: 32, share: 0.08, flat: true}
  - {image: themes/playroom/star, size: 22, share: 0.12, flat: true}
table:
  rim: "#c98f4e"
  ground: {colour: "#7fbfc4", pattern: chequers, accent: "#8cc9cc"}
  floor: {colour: "#f6ecd4", pattern: tiles, accent: "#f4e9ce"}
  arena_image: themes/mats/town
  banners: ["#d9412f", "#2f6fb8"]
