format: 1
kind: track
name: Abomination Alley
description: >-
  Choose your own way through the pens, and keep clear of the Hippaboon if you can. Every way home
  runs past the savannah, where it lives.
order: 2
ruleset: joyride
map: wonder-zoo
players: [2, 3, 4]
laps: 2
difficulty: Low
start: {from: [15, 18], to: [18, 24], facing: e}
checkpoints:
  - {from: [25, 9], to: [31, 9], item: true}
  - {from: [0, 15], to: [6, 15], item: true}
tokens:
  - {type: hippaboon, at: [12, 16]}
