"""Turns canvases into pixels with Skia, on the CPU, so it needs no display."""

from game.art.raster.painter import Painter
from game.art.raster.sheet import Sheet

__all__ = ["Painter", "Sheet"]
