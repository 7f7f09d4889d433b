format: 1
kind: tokens
game: joyride
types:
  giant-crab:
    description: >-
      Before each round it goes 4 hexes towards the leader, and damages every car next to it.
      Driving over it costs 2 hexes.
    look: {image: crab, size: [38, 38], layer: 14}
    traits: {slows: 2}
    script: crab.py
