format: 1
kind: mod
id: giant-crab
name: Giant Crab
version: "1.0"
description: A second monster for Joyride. It hunts the leader.
