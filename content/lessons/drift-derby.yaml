format: 1
kind: lesson
name: Drift Derby
description: Slide through the gate, and stop before the banner.
order: 3
then: crash-cup/drift-derby
track:
  name: Drifting school
  ruleset: drift-derby
  options: {wobble: 0}
  map:
    layout: table
    size: [840, 420]
    banners:
      - {from: [20, 20], to: [820, 20]}
      - {from: [820, 20], to: [820, 400]}
      - {from: [820, 400], to: [20, 400]}
      - {from: [20, 400], to: [20, 20]}
players: 2
steps:
  - say: First you spread out the cars. Drag some to new places. Then press Ready.
    point_at: ready
    solution:
      - spread: &places
          red: [400, 280]
          blue: [400, 140]
          green: [320, 210]
          yellow: [70, 200]
          purple: [210, 200]
          orange: [140, 270]
    until: cars_spread
  - say: Good! I have moved them to easy places for now. The dice pick two cars to be a gate. Roll
      the dice!
    setup: {cars: *places}
    dice: [red, blue, yellow, purple]
    point_at: roll
    solution: [roll]
    until: dice_rolled
  - say: Press on the green car, pull it back a little, and let go. Slide it between red and blue,
      but not into the stripy banner.
    solution: [{flick: green, angle: 0, power: 0.11}]
    until: flick_succeeded
    retry_on: [flick_failed, car_disqualified]
    retry: Try again.
  - say: Right through! You get a point, but it is not safe yet. Be brave and roll again.
    point_at: roll
    solution: [roll]
    strict: true
    until: dice_rolled
  - say: This gate is near the banner, so you need a brake. Press Drift block. Put it below the
      green gate, just before the banner.
    point_at: block
    solution: [{drift_block: [140, 55]}]
    allow: [drift_block]
    until: block_placed
  - say: Now slide the orange car between yellow and purple. If it touches the banner, it is out.
    solution: [{flick: orange, angle: 270, power: 0.15}]
    until: flick_succeeded
    retry_on: [flick_failed, car_disqualified]
    retry: Nearly!
  - say: Two points! If you miss, you lose them both. Press Bank to keep them for good.
    point_at: bank
    solution: [bank]
    strict: true
    until: points_banked
  - say: Let's pretend that you have nine points. Ten wins! Roll the dice, and send any glowing car
      through the gate.
    setup:
      scores: [9, 7]
      cars:
        red: [330, 210]
        blue: [510, 210]
        green: [420, 290]
        yellow: [420, 130]
        purple: [100, 90]
        orange: [100, 330]
    dice: [green, yellow]
    solution: [roll, {flick: red, angle: 0, power: 0.1}]
    until: match_won
    retry_on: [flick_failed, car_disqualified]
    retry: So close!
