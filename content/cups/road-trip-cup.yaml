format: 1
kind: cup
name: Road Trip Cup
description: Five Grand Prix roads, from a sprint through the city to a marathon on ice.
order: 20
tracks:
  - grand-prix/midnight-sprint
  - grand-prix/lollipop-ladders
  - grand-prix/coyote-canyon
  - grand-prix/harbour-bridge
  - grand-prix/glacier-marathon
