format: 1
kind: tokens
game: joyride
types:
  barrier:
    description: Solid. Driving into it is a Smash.
    look: {image: joyride/barrier, layer: 2}
    traits: {hexes: 2, blocks: true}
  fragile-barrier:
    description: Hitting it is only a Pile-Up, and breaks it. So does an explosion.
    look: {image: joyride/fragile-barrier, layer: 2}
    traits: {hexes: 2, blocks: true, fragile: true}
  lava:
    description: You can drive over it, but each hex that you enter is one damage.
    look: {image: joyride/lava, size: [48, 27.7], layer: 3}
    traits: {hexes: 2, covers: true, damages: 1}
  oil-slick:
    description: A car that enters slides on, one more hex for each gear.
    look: {image: joyride/oil-slick, layer: 4}
    traits: {slides: true, fragile: true}
  item:
    description: Drive over it to pick up an item.
    look: {image: joyride/item, layer: 5}
    traits: {gives_item: true, fragile: true}
  mine:
    description: It explodes when a car touches it, or when it is damaged.
    look: {image: joyride/mine, layer: 5}
    traits: {explodes: true, fragile: true}
  air-strike:
    description: This hex explodes when the driver who called the strike starts their next turn.
    look: {image: joyride/items/air-strike, layer: 12}
    placeable: false
    traits: {fuse: true}
  hippaboon:
    description: After each round it damages every car and item next to its platform.
    look: {image: joyride/hippaboon, size: [44, 44], layer: 15}
    traits: {beast: true}
  post:
    description: One end of a gate. It is a barrier.
    look: {image: joyride/post, layer: 6}
    placeable: false
    traits: {blocks: true}
