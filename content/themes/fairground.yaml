format: 1
kind: theme
name: Fairground
description: A circus ring among the stalls.
names: [Carousel, Bigtop, Juggler, Popcorn, Balloon, Trapeze, Carnival, Tombola, Confetti, Ringmaster]
scenery:
  - {image: joyride/scenery/big-wheel, size: 96, share: 0.01}
  - {image: joyride/scenery/carousel, size: 74, share: 0.015}
  - {image: joyride/scenery/kiosk, size: 54, share: 0.04}
  - {image: themes/speedway/marquee, size: 48, share: 0.05}
  - {image: themes/fairground/balloons, size: 40, share: 0.1}
  - {image: themes/fairground/ticket, size: 26, share: 0.05, flat: true}
  - {image: themes/playroom/star, size: 20, share: 0.12, flat: true}
table:
  rim: "#f5c431"
  ground: {colour: "#b8404f", pattern: stripes, accent: "#c54e5a", texture: sprinkles}
  floor: {colour: "#f6e3b4", pattern: rays, accent: "#f0d391"}
  arena_image: themes/mats/arena
  banners: ["#8e5bc7", "#f28c28"]
  posts: "#f5c431"
