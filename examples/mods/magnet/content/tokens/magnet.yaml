format: 1
kind: tokens
game: crash-cup
types:
  magnet-field:
    description: Bends a passing car towards the magnet.
    look: {image: magnet-field, layer: -4}
    # Less than the table's grip of 1500, so a car that is at rest stays where it is.
    body: {diameter: 280, sensor: true, pull: 1400}
    placeable: false
  magnet:
    description: Bends a passing car towards itself. A hard knock switches it off, or on again.
    look: {image: magnet, layer: 8}
    body: {diameter: 50, bounce: 0.3}
    script: magnet.py
    children:
      - {type: magnet-field, name: field}
