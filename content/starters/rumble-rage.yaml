# An arena for Rumble Rage. Change it here, or with "hairpin edit": each sees what the other saves.
format: 1
kind: track
name: My Arena
description: A home-made arena.
ruleset: rumble-rage

map:
  layout: table
  size: [900, 700]  # millimetres; [0, 0] is the bottom left, and a car is 30 across
  # The banners must close the arena. Give one a "colour", or more "bounce" (0 to 2).
  banners:
    - {from: [80, 80], to: [820, 80]}
    - {from: [820, 80], to: [820, 620]}
    - {from: [820, 620], to: [80, 620]}
    - {from: [80, 620], to: [80, 80]}

# The cars start in a circle in the middle. To move it, add a line such as "centre: [300, 350]".

# Types: bumper, tyre-stack, crate, slippery-patch, sticky-patch. An "angle" turns one.
tokens:
  - {type: bumper, at: [700, 500]}

options:
  wobble: 1      # how far flicks stray; 0 for not at all
  expert: false
