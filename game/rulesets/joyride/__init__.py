"""Joyride: a race of dice, gears and collisions on hexes."""
