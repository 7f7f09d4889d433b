format: 1
kind: mod
id: magnet
name: Magnet
version: "1.0"
description: A magnet for Crash Cup, which draws in the cars that stop near it.
