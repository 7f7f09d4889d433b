"""Hairpin: play, author and mod tabletop racing games."""

__version__ = "0.1.0"
