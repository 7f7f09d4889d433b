format: 1
kind: track
name: Wonder Zoo Classic
description: >-
  Barriers and crates tie four pens into one great prowling ground. Break through the middle
  avenue, and you cut both the lap and the Hippaboon's kingdom in two.
order: 5
ruleset: joyride
map: wonder-zoo
players: [2, 3, 4]
laps: 2
difficulty: Medium
start: {from: [16, 6], to: [19, 0], facing: w}
checkpoints:
  - {from: [0, 9], to: [6, 9], item: true}
  - {from: [25, 9], to: [22, 15], item: true}
tokens:
  # The west alley is shut
  - {type: barrier, at: [11, 7], side: e}
  - {type: barrier, at: [13, 7], side: e}
  # The middle avenue
  - {type: fragile-barrier, at: [17, 10], side: sw}
  - {type: fragile-barrier, at: [16, 12], side: se}
  - {type: fragile-barrier, at: [16, 14], side: e}
  # The north alley
  - {type: fragile-barrier, at: [18, 7], side: e}
  - {type: fragile-barrier, at: [20, 7], side: e}
  # Half of the south alley
  - {type: fragile-barrier, at: [17, 17], side: e}
  - {type: hippaboon, at: [12, 16]}
