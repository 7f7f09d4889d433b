format: 1
kind: track
name: Foreclosed Enclosure
description: >-
  Three short laps round two pens that have been fenced into one. The quick line scrapes the
  fence, and the Hippaboon is on the other side of it.
order: 3
ruleset: joyride
map: wonder-zoo
players: [2, 3, 4]
laps: 3
difficulty: Medium
start: {from: [13, 0], to: [10, 6], facing: e}
checkpoints:
  - {from: [18, 8], to: [23, 8], item: true}
  - {from: [14, 9], to: [11, 15]}
  - {from: [1, 8], to: [6, 8], item: true}
tokens:
  # The west alley is shut
  - {type: barrier, at: [11, 7], side: e}
  - {type: barrier, at: [13, 7], side: e}
  # So is the south alley
  - {type: barrier, at: [18, 15], side: e}
  - {type: barrier, at: [20, 15], side: e}
  - {type: hippaboon, at: [9, 8]}
