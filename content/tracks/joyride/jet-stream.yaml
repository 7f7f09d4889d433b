format: 1
kind: track
name: Jet Stream
description: >-
  Flat out round the edge of the airfield. Every bend is one steer, so you need never leave top
  gear, if your dice stop where the road does.
order: 12
ruleset: joyride
map: tailwind-airfield
players: [2, 3, 4]
laps: 2
difficulty: Low
start: {from: [20, 5], to: [18, 0], facing: e}
checkpoints:
  - {from: [36, 8], to: [31, 8]}
  - {from: [26, 26], to: [28, 21], item: true}
  - {from: [7, 18], to: [2, 18]}
tokens:
  - {type: item, at: [35, 13]}
  - {type: item, at: [19, 22]}
  - {type: item, at: [3, 13]}
