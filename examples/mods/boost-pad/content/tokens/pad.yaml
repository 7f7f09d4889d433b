format: 1
kind: tokens
game: joyride
types:
  boost-pad:
    description: A car that enters goes 3 hexes further, whatever is in its way.
    look: {image: pad, layer: 4}
    script: pad.py
