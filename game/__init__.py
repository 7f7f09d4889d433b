"""Hairpin: play, author and mod tabletop racing games."""

__version__ = "0.2.0"
