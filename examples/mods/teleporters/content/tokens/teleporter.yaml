format: 1
kind: tokens
game: joyride
types:
  teleporter:
    description: Drive on to it, and you come out at its partner, if there is room.
    look: {image: pad, colour: purple, layer: 4}
    script: teleporter.py
