format: 1
kind: tokens
game: grand-prix
types:
  collapsed-bridge:
    name: Collapsed bridge
    description: &obstacle An obstacle. You can drive past it, but you cannot stop here.
    look: {image: grand-prix/collapsed-bridge, size: [54, 108]}
    traits: {blocks: true}
  skidded-car:
    name: Skidded car
    description: *obstacle
    look: {image: grand-prix/skidded-car, size: [60, 60]}
    traits: {blocks: true}
  river:
    name: River
    description: *obstacle
    look: {image: grand-prix/river, size: [54, 108]}
    traits: {blocks: true}
  pothole:
    name: Pothole
    description: *obstacle
    look: {image: grand-prix/pothole}
    traits: {blocks: true}
  glass:
    name: Broken glass
    description: *obstacle
    look: {image: grand-prix/glass}
    traits: {blocks: true}
  rock-slide:
    name: Rock slide
    description: *obstacle
    look: {image: grand-prix/rock-slide}
    traits: {blocks: true}
  mud:
    name: Mud
    description: *obstacle
    look: {image: grand-prix/mud}
    traits: {blocks: true}
  tacks:
    name: Tacks
    description: *obstacle
    look: {image: grand-prix/tacks}
    traits: {blocks: true}
