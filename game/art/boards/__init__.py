"""Paints what never moves. The module named after a layout paints its maps."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.engine.layouts import Layout
from game.engine.rules.track import Track


def paint_map(canvas: Canvas, layout: Layout[Any]) -> None:
    painter = f"{__name__}.{layout.name}"
    if find_spec(painter):
        import_module(painter).paint(canvas, layout)
    else:
        canvas.box(layout.bounds, fill=palette.PAPER)


def backdrop(track: Track) -> Canvas:
    """The map, and the course on it. Use `track.derived(backdrop)` to paint it once."""
    canvas = Canvas()
    paint_map(canvas, track.layout)
    if track.ruleset.decorate:
        track.ruleset.decorate(canvas, track)
    return canvas
