format: 1
kind: challenge
name: Off the Line
description: Every turn can add one square to your speed.
track: kidney
goal: {say: Reach a speed of 4 along the straight, summary: {speeds: [[4, 0]]}}
limits:
  - {say: Do not crash, event: car_crashed, at_most: 0}
stars:
  - {say: At most 4 turns, action: steer, at_most: 4}
solution: [{steer: [1, 0]}, {steer: [1, 0]}, {steer: [1, 0]}, {steer: [1, 0]}]
