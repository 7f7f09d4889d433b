"""Lining up a flick, and placing a piece or a chip."""
