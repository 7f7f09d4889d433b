format: 1
kind: track
name: Wormhole Beach
description: One pad flings you far down the beach. Mind that its partner does not fling you back.
ruleset: joyride
map: volcano-island
laps: 2
difficulty: Low
start: {from: [12, 18], to: [15, 24], facing: e}
checkpoints:
  - {from: [23, 9], to: [30, 9], item: true}
  - {from: [13, 5], to: [16, 0]}
  - {from: [1, 15], to: [8, 15], item: true}
tokens:
  - {type: teleporter, name: near, at: [17, 21], properties: {partner: far}}
  - {type: teleporter, name: far, at: [23, 20], properties: {partner: near, charges: 2}}
