format: 1
kind: tokens
game: crash-cup
types:
  magnet:
    description: After each flick, it draws in the cars that are near it.
    look: {image: magnet, layer: 8}
    body: {diameter: 50, bounce: 0.3}
    script: magnet.py
