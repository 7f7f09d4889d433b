format: 1
kind: lesson
name: Rumble Rage
description: Pull back, let go, and crash two cars together.
order: 2
then: crash-cup/rumble-rage
track:
  name: Bumping school
  ruleset: rumble-rage
  options: {wobble: 0}
  map:
    layout: table
    size: [760, 400]
    banners:
      - {from: [20, 20], to: [740, 20]}
      - {from: [740, 20], to: [740, 380]}
      - {from: [740, 380], to: [20, 380]}
      - {from: [20, 380], to: [20, 20]}
players: 2
setup:
  cars:
    red: [250, 200]
    blue: [330, 200]
    green: [480, 300]
    yellow: [560, 300]
    purple: [480, 100]
    orange: [560, 100]
dice: [red, blue, green, yellow, purple, orange, purple, orange]
steps:
  - say: The dice pick two cars for you to crash together. Roll the dice!
    point_at: roll
    solution: [roll]
    until: dice_rolled
  - say: Red and blue! Press on the red car and keep holding. Pull it back, away from blue. Then
      let go.
    solution: [{flick: red, angle: 0, power: 0.1}]
    until: flick_succeeded
    retry_on: [flick_failed]
    retry: Try again, gently.
  - say: Crash! You get a point, but it is not safe yet. Be brave and roll again for one more.
    point_at: roll
    solution: [roll]
    strict: true
    until: dice_rolled
  - say: Now flick green into yellow. The further you pull, the faster it goes. It must not touch
      any other car.
    solution: [{flick: green, angle: 0, power: 0.1}]
    until: flick_succeeded
    retry_on: [flick_failed]
    retry: Nearly!
  - say: Two points! If you miss, you lose them both. Press Bank to keep them for good.
    point_at: bank
    solution: [bank]
    strict: true
    until: points_banked
  - say: Your red trophy has moved up. Those points are safe, and your turn is over. Larry is next.
  - say: Watch Larry. Will he stop in time, or will he miss?
    rivals:
      - roll
      - {flick: purple, angle: 0, power: 0.08}
      - roll
      - {flick: purple, angle: 30, power: 0.04}
    until: turn_started
  - say: If you miss before you bank, you get nothing. The first to bank ten points wins.
  - say: Let's pretend that you have nine points. Roll the dice, and crash those two cars to win!
    setup:
      scores: [9, 7]
      cars:
        red: [120, 300]
        blue: [640, 300]
        green: [120, 100]
        yellow: [640, 100]
        purple: [340, 170]
        orange: [410, 240]
    dice: [purple, orange]
    solution: [roll, {flick: purple, angle: 45, power: 0.1}]
    until: match_won
    retry_on: [flick_failed]
    retry: So close!
