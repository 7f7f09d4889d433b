format: 1
kind: game
name: Racetrack
description: Vector racing on squared paper.
racers:
  red: {name: Red Pen, colour: red, symbol: circle, car: grand-prix/car}
  blue: {name: Blue Biro, colour: blue, symbol: square, car: grand-prix/car}
  green: {name: Green Crayon, colour: green, symbol: triangle, car: grand-prix/car}
  purple: {name: Purple Felt-Tip, colour: purple, symbol: star, car: grand-prix/car}
rules:
  grid: 20
help:
  racetrack:
    - Your car repeats its last move. You may change where it ends by one square, any way you like.
    - If you would hit a wall or end on another car, you stay where you are and lose all your speed.
    - If you end a move on an ink blot, you cannot steer in your next turn.
    - Cross the gates in order, then the start line. The round is played out, and whoever crossed
      earliest in their move wins.
