# The theme of `hairpin print --save-ink`. What must be told apart differs in its edge or its marks.
format: 1
kind: theme
name: White
path:
  ground: {colour: "#ffffff"}
  squares: ["#ffffff"]
  fork: ["#ffffff"]
  run_off: ["#f0f0f0"]
  verge: "#f4f4f4"
  start: "#ffffff"
  bridge: "#ffffff"
table:
  rim: "#ffffff"
  ground: {colour: "#ffffff"}
  floor: {colour: "#ffffff"}
  banners: ["#b4b4b4"]
  posts: "#ffffff"
  rails: "#f0f0f0"
hex:
  road: {colour: "#ffffff"}
  barrier: {colour: "#f0f0f0"}
  closed: {colour: "#f0f0f0", texture: cracks}
  crater: {colour: "#ffe2cc", texture: waves}
  walls: "#808080"
