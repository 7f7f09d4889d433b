format: 1
kind: track
name: Scrapyard Slalom
description: Drift Derby among tyre stacks and loose crates. Spread the cars with care, or the gate is blocked.
ruleset: drift-derby
theme: workshop
difficulty: High
order: 5
map:
  layout: table
  size: [1040, 780]
  banners:
    - {from: [70, 70], to: [870, 70], colour: orange}
    - {from: [870, 70], to: [970, 170], colour: grey}
    - {from: [970, 170], to: [970, 710], colour: orange}
    - {from: [970, 710], to: [170, 710], colour: orange}
    - {from: [170, 710], to: [70, 610], colour: grey}
    - {from: [70, 610], to: [70, 70], colour: orange}
tokens:
  - {type: tyre-stack, at: [520, 390]}
  - {type: tyre-stack, at: [305, 228]}
  - {type: tyre-stack, at: [262, 200]}
  - {type: tyre-stack, at: [735, 552]}
  - {type: tyre-stack, at: [778, 580]}
  - {type: crate, at: [290, 540], angle: 20}
  - {type: crate, at: [750, 240], angle: -15}
