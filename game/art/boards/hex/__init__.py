"""Paints hex maps."""

from game.art.boards.course import NO_COURSE, Course
from game.art.boards.hex.finishes import finish_of, looks_of
from game.art.boards.hex.jumps import paint_jumps
from game.art.boards.hex.painting import Painting
from game.art.canvas import Canvas
from game.engine.layouts.hex import HexLayout

__all__ = ["Painting", "finish_of", "looks_of", "paint", "paint_jumps"]


def paint(
    canvas: Canvas, layout: HexLayout, course: Course = NO_COURSE, *, tracing: bool = False
) -> None:
    """All but the jumps: see `paint_jumps`. Scenery keeps off the roads, and so off the course."""
    canvas.strokes += Painting(layout, tracing=tracing).canvas.strokes
