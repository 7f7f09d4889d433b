format: 1
kind: mod
id: tow-rope
name: Tow Rope
version: "1.0"
description: A new action chip for Crash Cup's races. Trade places with a rival nearby.
