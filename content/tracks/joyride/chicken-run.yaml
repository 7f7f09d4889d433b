format: 1
kind: track
name: Chicken Run
description: >-
  Up the main runway, turn round, and back down it through everyone who is still coming. The
  presents are on the centre line. Who swerves first?
order: 13
ruleset: joyride
map: tailwind-airfield
players: [2, 3, 4]
laps: 2
difficulty: Medium
start: {from: [21, 16], to: [18, 10], facing: e}
checkpoints:
  - {from: [29, 16], to: [32, 10]}
  - {from: [10, 16], to: [7, 10]}
tokens:
  - {type: item, at: [11, 13]}
  - {type: item, at: [14, 13]}
  - {type: item, at: [24, 13]}
  - {type: item, at: [27, 13]}
# U-turns favour the cars with an extra steer. This gives Big Pickle more to rummage for.
items: [rocket, nitro]
rules:
  items:
    nitro: {count: 12}
