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
  ladder-up:
    name: Ladder
    description: Stop here, and you climb to where the ladder ends.
    look: {image: grand-prix/ladder, size: [46, 46], layer: 1}
    traits: {leads_by: 5, link: ladder, upright: true}
  slide-down:
    name: Slide
    description: Stop here, and you slide back to where the slide ends.
    look: {image: grand-prix/slide, size: [46, 46], layer: 1}
    traits: {leads_by: -5, link: slide, upright: true}
  miss-a-turn:
    name: Red light
    description: Stop here, and you miss a turn. You still play a card, but you do not drive.
    look: {image: grand-prix/red-light, size: [46, 46], layer: 1}
    traits: {misses: 1, upright: true}
  event-square:
    name: Event
    description: Stop here, and you draw an event. It may be good or bad.
    look: {image: grand-prix/event, size: [46, 46], layer: 1}
    traits:
      upright: true
      deck:
        - {say: A tailwind!, leads_by: 3}
        - {say: The crowd cheers you on!, leads_by: 2}
        - {say: A farmer gives you a push!, leads_by: 1}
        - {say: Your hat has blown off!, leads_by: -2}
        - {say: A wrong turning!, leads_by: -3}
        - {say: Sheep on the road!, misses: 1}
