# A circuit for Crash Cup. Change it here, or with "hairpin edit": each sees what the other saves.
format: 1
kind: track
name: My Circuit
description: A home-made circuit.
ruleset: crash-cup-race
laps: 2

map:
  layout: table
  size: [1100, 700]  # millimetres; [0, 0] is the bottom left, and a car is 30 across
  # Banners are walls. Where there is none, a car can fall off the table.
  banners:
    - {from: [350, 350], to: [750, 350]}
    - {from: [250, 80], to: [850, 80]}
    - {from: [250, 620], to: [850, 620]}

# Cars line up behind the start. "facing" is in degrees: 0 is right, 90 is up.
start: {from: [550, 80], to: [550, 350], facing: 0}

# A lap crosses these lines in order, and then the start. Let each span the whole road.
gates:
  - {from: [750, 350], to: [1100, 350]}
  - {from: [350, 350], to: [0, 350]}

# Types: power-up, bumper, tyre-stack, crate, slippery-patch, sticky-patch.
tokens:
  - {type: power-up, at: [860, 260]}
  - {type: power-up, at: [550, 490]}
  - {type: power-up, at: [240, 280]}

options:
  wobble: 1  # how far flicks stray; 0 for not at all
