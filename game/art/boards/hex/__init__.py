"""Paints hex maps."""

from game.art.boards.hex.jumps import paint_jumps
from game.art.boards.hex.painting import BRICK, Painting
from game.art.canvas import Canvas
from game.engine.layouts.hex import HexLayout

__all__ = ["BRICK", "Painting", "paint", "paint_jumps"]


def paint(canvas: Canvas, layout: HexLayout) -> None:
    """All but the jumps: see `paint_jumps`."""
    canvas.strokes += Painting(layout).canvas.strokes
