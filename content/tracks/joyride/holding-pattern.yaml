format: 1
kind: track
name: Holding Pattern
description: >-
  All three runways in one knot, with a loop at each end of the main one. The course crosses itself
  twice a lap, and nobody has the right of way.
order: 15
ruleset: joyride
map: tailwind-airfield
players: [2, 3, 4]
laps: 2
difficulty: High
start: {from: [18, 16], to: [21, 10], facing: w}
checkpoints:
  - {from: [10, 16], to: [7, 10]}
  - {from: [13, 8], to: [8, 8]}
  - {from: [18, 18], to: [13, 18]}
  - {from: [25, 18], to: [20, 18], item: true}
  - {from: [30, 8], to: [25, 8]}
  - {from: [29, 16], to: [32, 10]}
# Tight bends favour the cars with an extra steer. This gives Big Pickle more to rummage for.
items: [nitro]
