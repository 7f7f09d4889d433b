format: 1
kind: track
name: Pinball Palace
description: Rumble Rage in a pinball machine. Bumpers kick, flippers flap, and the rail brings you round.
ruleset: rumble-rage
theme: city
difficulty: Medium
order: 8
centre: [420, 425]
rules: {circle_gap: 105}
token_types:
  lights:
    look: {image: crash-cup/pinball-lights, size: [720, 720], layer: -10}
    placeable: false
map:
  layout: table
  size: [840, 820]
  surface: "#474c94"
  banners:
    - {from: [780, 420], through: [420, 780], to: [60, 420], rail: true, colour: yellow}
    - {from: [60, 420], to: [60, 250], rail: true, colour: "#5fd3e8"}
    - {from: [780, 420], to: [780, 250], rail: true, colour: "#5fd3e8"}
    # The floor funnels down to the flippers. Only the drain behind them is a banner.
    - {from: [60, 250], through: [140, 175], to: [290, 135], rail: true, colour: pink}
    - {from: [780, 250], through: [700, 175], to: [550, 135], rail: true, colour: pink}
    - {from: [290, 135], through: [420, 35], to: [550, 135], colour: red}
tokens:
  - {type: lights, at: [420, 400]}
  - {type: toy-pop-bumper, at: [420, 425], look: {colour: pink}}
  - {type: toy-pop-bumpers, at: [420, 652], angle: 180}
  - {type: toy-flippers, at: [420, 145]}
  - {type: toy-kicker, at: [220, 280], angle: 140}
  - {type: toy-kicker, at: [620, 280], angle: 220}
  - {type: toy-turnstile, at: [215, 540], angle: 20}
  - {type: toy-turnstile, at: [625, 540], angle: -20, look: {colour: green}}
  # Two pads shoot cars round the top rail, and one throws them back out of the drain.
  - {type: toy-booster, at: [102, 375], angle: 90}
  - {type: toy-booster, at: [738, 375], angle: 90}
  - {type: toy-booster, at: [420, 80], angle: 90, body: {size: [70, 46]}}
