"""Explosions, lava and the beast."""
