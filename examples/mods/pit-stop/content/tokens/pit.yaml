format: 1
kind: tokens
game: joyride
types:
  pit:
    description: End your turn here, if you like, to get back the two slots that you lost last.
    look: {image: pit, layer: 4}
    script: pit.py
