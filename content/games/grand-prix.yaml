format: 1
kind: game
name: Grand Prix
description: The first motor race in history, run with cards instead of dice.
order: 1
racers:
  henry:
    name: Henry
    description: Built his car in a shed, and trusts every bolt.
    colour: red
    symbol: circle
    car: grand-prix/car
    portrait: grand-prix/racers/henry
  rene:
    name: René
    description: Never takes a bend without a smile.
    colour: blue
    symbol: square
    car: grand-prix/car
    portrait: grand-prix/racers/rene
  morris:
    name: Morris
    description: Counts every square twice.
    colour: green
    symbol: triangle
    car: grand-prix/car
    portrait: grand-prix/racers/morris
  jean-le-chauffeur:
    name: Jean le Chauffeur
    description: Has borrowed the count's car for the afternoon.
    colour: yellow
    symbol: star
    car: grand-prix/car
    portrait: grand-prix/racers/jean-le-chauffeur
  mr-bugatti:
    name: Mr. Bugatti
    description: Thinks that brakes are bad manners.
    colour: purple
    symbol: diamond
    car: grand-prix/car
    portrait: grand-prix/racers/mr-bugatti
rules:
  cards: [1, 2, 3, 4, 5, 6]
  movable_obstacles: [pothole, glass, rock-slide, mud, tacks]
  obstacle_gap: 1
help:
  grand-prix:
    - Everyone chooses a card in secret. The cards are turned over together, and each car drives
      exactly that many squares.
    - The lowest card drives first. With equal cards, the car that is further behind goes first.
    - If you would end on an obstacle, you stay where you are, and the card is spent.
    - If you end on a car, you push it back to the nearest free square.
    - You get your cards back only when you have used them all, so plan ahead.
    - Once a car passes the finish line, the round is played out. The car that got furthest wins.
