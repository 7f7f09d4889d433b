format: 1
kind: track
name: Harbour Bridge
description: The pier loops over itself, and the lights on the bridge are red. Save a high card to cross it.
ruleset: grand-prix
theme: seaside
difficulty: Medium
order: 103
map:
  layout: path
  squares: 44
  route:
    - [0, 20]
    - [220, -10]
    - [420, 20]
    - [540, 170]
    - [660, 360]
    - [830, 430]
    - [980, 330]
    - [980, 120]
    - [840, 20]
    - [680, 80]
    - [500, 250]
    - [330, 210]
    - [120, 170]
    - [-10, 260]
    - [30, 420]
    - [240, 420]
    - [460, 440]
tokens:
  - {type: glass, at: 6}
  - {type: sea-breeze, at: 12}
  - {type: tacks, at: 16}
  - {type: sea-breeze, at: 20}
  - {type: pothole, at: 24}
  # From 27, only a 5 or a 6 clears the bridge.
  - {type: skidded-car, at: 28}
  - {type: miss-a-turn, at: 29}
  - {type: miss-a-turn, at: 30}
  - {type: glass, at: 31}
  - {type: sea-breeze, at: 37}
  - {type: tacks, at: 41}
token_types:
  sea-breeze:
    extends: event-square
    name: Sea breeze
    traits:
      deck:
        - {say: A tailwind!, leads_by: 3}
        - {say: The crowd cheers you on!, leads_by: 2}
        - {say: Your hat has blown off!, leads_by: -2}
