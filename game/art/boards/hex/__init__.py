"""Paints hex maps."""

from game.art import palette
from game.art.boards.hex.jumps import paint_jumps
from game.art.canvas import Canvas
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import corners_of

__all__ = ["paint", "paint_jumps"]


def paint(canvas: Canvas, layout: HexLayout) -> None:
    canvas.box(layout.bounds, fill=palette.FELT)
    roads = [corners_of(at) for at, terrain in layout.terrains.items() if terrain == "road"]
    canvas.area(roads, fill=palette.CARD, stroke=palette.EDGE)
