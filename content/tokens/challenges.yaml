format: 1
kind: tokens
game: crash-cup

types:
  toy-gem:
    name: Gem
    description: Drive over it. It counts only in a challenge.
    look: {image: challenges/gem, layer: 2}
    body: {diameter: 30, sensor: true}
