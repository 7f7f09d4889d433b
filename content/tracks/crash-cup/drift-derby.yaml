format: 1
kind: track
name: Drift Derby
description: Thread a car between the two that you rolled, and stop before the banner.
ruleset: drift-derby
theme: winter
difficulty: Medium
order: 2
map: square-arena
