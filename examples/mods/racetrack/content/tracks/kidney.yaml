format: 1
kind: track
name: Kidney Bend
description: A long straight, and a dip that punishes anyone who forgets to brake.
ruleset: racetrack
map: kidney
difficulty: Low
start: {from: [260, 30], to: [260, 150]}
gates:
  - {from: [640, 240], to: [770, 240]}
  - {from: [400, 230], to: [400, 350]}
  - {from: [30, 240], to: [160, 240]}
tokens:
  - {type: ink-blot, at: [680, 160]}
  - {type: ink-blot, at: [480, 280]}
  - {type: ink-blot, at: [140, 380]}
