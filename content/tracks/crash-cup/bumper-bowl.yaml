format: 1
kind: track
name: Bumper Bowl
description: Rumble Rage in a six-sided bowl, where four bumpers kick back harder than they are hit.
ruleset: rumble-rage
theme: seaside
difficulty: Medium
order: 4
map:
  layout: table
  size: [1000, 780]
  banners:
    - {from: [280, 70], to: [720, 70], colour: pink}
    - {from: [720, 70], to: [930, 390], colour: yellow}
    - {from: [930, 390], to: [720, 710], colour: purple}
    - {from: [720, 710], to: [280, 710], colour: pink}
    - {from: [280, 710], to: [70, 390], colour: yellow}
    - {from: [70, 390], to: [280, 70], colour: purple}
tokens:
  - {type: bumper, at: [270, 390]}
  - {type: bumper, at: [730, 390]}
  - {type: bumper, at: [500, 185]}
  - {type: bumper, at: [500, 595]}
