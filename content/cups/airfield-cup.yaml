format: 1
kind: cup
name: Airfield Cup
description: Four Joyride races in top gear, with traffic from every side.
order: 50
tracks: [joyride/jet-stream, joyride/chicken-run, joyride/go-around, joyride/holding-pattern]
