format: 1
kind: lesson
name: Grand Prix
description: Choose a card, dodge the obstacles and bump your rivals.
order: 1
then: grand-prix/classic
track:
  name: Driving school
  ruleset: grand-prix
  map: {layout: path, squares: 12}
  tokens: [{type: mud, at: 5}, {type: pothole, at: 11}]
players: 2
steps:
  - say: You drive the red car. Your cards say how many squares you go. Play the 4!
    point_at: card-4
    solution: [{play: 4}]
    strict: true
    rivals: [{play: 2}]
    until: cards_revealed
  - say: Everyone chooses in secret, and the lowest card drives first. A card that you have used
      is gone until you have used all six.
  - say: There is mud just ahead. Play the 1 and see what happens.
    point_at: card-1
    solution: [{play: 1}]
    strict: true
    rivals: [{play: 5}]
    until: cards_revealed
  - say: You cannot stop on an obstacle, so you stayed put. You can drive past one, though. Now
      play the 3, to land right on the blue car.
    point_at: card-3
    solution: [{play: 3}]
    strict: true
    rivals: [{play: 4}]
    until: cards_revealed
  - say: Bump! That pushed it back. Now find the card that takes you over the finish line. Point at
      a card to see where it leads.
    solution: [{play: 6}]
    rivals: [{play: 1}]
    until: match_won
    retry_on: [cards_revealed]
    retry: Not quite.
