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
laps: 3
difficulty: Medium
start: {from: [21, 16], to: [18, 10], facing: e}
checkpoints:
  - {from: [29, 16], to: [32, 10], item: true}
  - {from: [10, 16], to: [7, 10], item: true}
tokens:
  - {type: item, at: [14, 13]}
  - {type: item, at: [24, 13]}
  # U-turns favour the cars with an extra steer. The beast and these items suit Big Pickle.
  - {type: hippaboon, at: [19, 19]}
items: [rocket, nitro]
