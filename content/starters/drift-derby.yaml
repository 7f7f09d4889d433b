# An arena for Drift Derby. Change it here, or with "hairpin edit": each sees what the other saves.
format: 1
kind: track
name: My Derby
description: A home-made arena.
ruleset: drift-derby

map:
  layout: table
  size: [900, 760]  # millimetres; [0, 0] is the bottom left, and a car is 30 across
  # Banners are walls. Give one a "colour", or more "bounce" (0 to 2).
  banners:
    - {from: [80, 80], to: [820, 80]}
    - {from: [820, 80], to: [820, 680]}
    - {from: [820, 680], to: [80, 680]}
    - {from: [80, 680], to: [80, 80]}

# Types: bumper, tyre-stack, crate, slippery-patch, sticky-patch. An "angle" turns one.
tokens:
  - {type: slippery-patch, at: [680, 540]}

options:
  wobble: 1      # how far flicks stray; 0 for not at all
  expert: false
