format: 1
kind: theme
name: Workshop
description: Steel plate on a workbench, with the tools left out.
names: [Spanner, Rivet, Anvil, Sprocket, Gasket, Boiler, Sawdust, Ratchet, Foundry, Scrap]
scenery:
  - {image: themes/workshop/toolbox, size: 66, share: 0.025}
  - {image: themes/workshop/hammer, size: 56, share: 0.03, flat: true}
  - {image: themes/workshop/spanner, size: 46, share: 0.06, flat: true}
  - {image: themes/workshop/oil-can, size: 42, share: 0.03}
  - {image: themes/workshop/cog, size: 36, share: 0.08, flat: true}
  - {image: themes/workshop/bolts, size: 24, share: 0.14, flat: true}
table:
  rim: "#6b4a2e"
  ground: {colour: "#e2b87e", pattern: planks, accent: "#c98f4e"}
  floor: {colour: "#c2c7cc", pattern: plates}
  arena_image: themes/mats/bay
  walling: hazard
  banners: ["#f5c431"]
  posts: "#7d8791"
