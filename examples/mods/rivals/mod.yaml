format: 1
kind: mod
id: rivals
name: Rivals
version: "1.0"
description: Two more bots. One bumps cars in Grand Prix, and one plays any game.
script: bots.py
