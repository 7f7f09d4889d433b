format: 1
kind: tokens
game: racetrack
types:
  ink-blot:
    description: If you end a move here, you cannot steer in your next turn.
    look: {image: ink-blot, size: [30, 30]}
    traits: {slippery: true}
