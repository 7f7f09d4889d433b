format: 1
kind: scenario
name: The new car slides on the new token, on the new map
track: winter/lake-loop
players: 2
racers: [snow-plough]
setup:
  cars:
    - {at: [14, 12], facing: e, gear: 2}
    - {at: [5, 14], facing: e, gear: 1}
dice: [1, 1]
actions:
  - {roll: 2}
expect:
  fronts: [[18, 12], [5, 14]]
