format: 1
kind: mod
id: boost-pad
name: Boost Pad
version: "1.0"
description: Pads for Joyride that fling a car further.
