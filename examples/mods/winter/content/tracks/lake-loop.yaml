format: 1
kind: track
name: Lake Loop
description: Round the lake, where the ice will carry you further than you meant to go.
ruleset: joyride
map: frozen-lake
laps: 2
difficulty: Low
start: {from: [9, 10], to: [12, 16], facing: e}
checkpoints:
  - {from: [17, 8], to: [23, 8], item: true}
  - {from: [12, 6], to: [15, 0]}
  - {from: [0, 8], to: [7, 8]}
tokens:
  - {type: ice, at: [15, 12]}
  - {type: ice, at: [16, 13]}
  - {type: ice, at: [10, 3]}
  - {type: ice, at: [9, 4]}
  - {type: ice, at: [4, 11]}
  - {type: snowdrift, at: [19, 5]}
  - {type: snowdrift, at: [5, 5]}
# House rules, for this track alone.
rules:
  top_gear: 4
  items:
    snowball:
      name: Snowball
      description: Drop it behind you. It makes a snowdrift.
      image: snowdrift
      count: 4
      aim: drop
      leaves: snowdrift
