format: 1
kind: tokens
game: joyride
types:
  ice:
    description: A car that enters slides on, one more hex for each gear.
    look: {image: ice, layer: 4}
    traits: {slides: true}
  snowdrift:
    description: A car that enters loses two hexes of its move.
    look: {image: snowdrift, layer: 4}
    traits: {slows: 2, fragile: true}
