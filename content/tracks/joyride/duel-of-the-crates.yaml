format: 1
kind: track
name: Duel of the Crates
description: >-
  Crates block the middle avenue and the alley that would get you round them. Whoever breaks
  through opens the short way for everyone behind.
order: 4
ruleset: joyride
map: wonder-zoo
players: [2, 3, 4]
laps: 2
difficulty: Medium
start: {from: [16, 18], to: [13, 24], facing: w}
checkpoints:
  - {from: [0, 15], to: [6, 15], item: true}
  - {from: [25, 15], to: [31, 15], item: true}
tokens:
  # The middle avenue
  - {type: fragile-barrier, at: [16, 10], side: sw}
  - {type: fragile-barrier, at: [15, 12], side: se}
  - {type: fragile-barrier, at: [15, 14], side: e}
  # The north alley
  - {type: fragile-barrier, at: [18, 7], side: e}
  - {type: fragile-barrier, at: [20, 7], side: e}
