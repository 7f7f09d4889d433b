format: 1
kind: tokens
game: grand-prix
types:
  toll-gate:
    description: Stop here, and you must choose. Miss a turn, or turn round.
    look: {image: toll-gate, size: [34, 68]}
    script: toll_gate.py
