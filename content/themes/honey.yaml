format: 1
kind: theme
name: Bee Garden
description: A honeycomb road among hives and flowers.
names: [Honey, Nectar, Bumblebee, Pollen, Beeswax, Blossom, Foxglove, Lavender, Daisy, Buttercup]
scenery:
  - {image: countryside/tree, size: 56, share: 0.05}
  - {image: countryside/beehive, size: 44, share: 0.07}
  - {image: countryside/bush, size: 28, share: 0.06}
  - {image: joyride/scenery/hibiscus, size: 26, share: 0.12, flat: true}
  - {image: countryside/flowers, size: 22, share: 0.14}
table:
  rim: "#8a5a36"
  ground: {colour: "#8fc266", texture: flowers, patches: ["#c4e28c55", "#6aa54a44"]}
  floor: {colour: "#f9e3a6", pattern: honeycomb, accent: "#f3d380"}
  arena_image: themes/mats/arena
  banners: ["#e39a2b", "#8a5a36"]
