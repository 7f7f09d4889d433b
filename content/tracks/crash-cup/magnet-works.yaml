format: 1
kind: track
name: Magnet Works
description: Drift Derby on a factory floor, where red magnets pull and blue ones push. Curl your shots!
ruleset: drift-derby
theme: moon
difficulty: High
order: 10
map:
  layout: table
  size: [1200, 780]
  banners:
    # The long sides are banners. The rounded corners are rails, and put no car out.
    - {from: [260, 50], to: [940, 50], colour: orange}
    - {from: [940, 50], through: [1088.5, 111.5], to: [1150, 260], rail: true}
    - {from: [1150, 260], to: [1150, 520], colour: orange}
    - {from: [1150, 520], through: [1088.5, 668.5], to: [940, 730], rail: true}
    - {from: [940, 730], to: [260, 730], colour: orange}
    - {from: [260, 730], through: [111.5, 668.5], to: [50, 520], rail: true}
    - {from: [50, 520], to: [50, 260], colour: orange}
    - {from: [50, 260], through: [111.5, 111.5], to: [260, 50], rail: true}
tokens:
  - {type: toy-magnet, at: [600, 390], body: {diameter: 250}}
  - {type: toy-repeller, at: [335, 545], body: {diameter: 250}}
  - {type: toy-repeller, at: [865, 235], body: {diameter: 250}}
  - {type: toy-magnet, at: [335, 235], body: {diameter: 250}}
  - {type: toy-magnet, at: [865, 545], body: {diameter: 250}}
  - {type: toy-conveyor, at: [600, 100]}
  - {type: toy-conveyor, at: [600, 680], angle: 180}
  - {type: toy-shuttle, at: [135, 390], angle: 90}
  - {type: toy-slider, at: [1065, 390], angle: 90}
