"""Paints what never moves. The module named after a layout paints its maps."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.engine.layouts import Layout
from game.engine.rules.track import Track


def paint_map(canvas: Canvas, layout: Layout[Any]) -> None:
    """A mod's layout is painted as the shipped one that it extends, if any."""
    for kind in type(layout).__mro__:
        painter = f"{__name__}.{vars(kind).get('name')}"
        if kind.__module__.startswith("game.engine.") and find_spec(painter):
            import_module(painter).paint(canvas, layout)
            return
    canvas.box(layout.bounds, fill=palette.PAPER)


def backdrop(track: Track) -> Canvas:
    """The map, and the course on it. Use `track.derived(backdrop)` to paint it once."""
    canvas = Canvas()
    paint_map(canvas, track.layout)
    if track.ruleset.decorate:
        track.ruleset.decorate(canvas, track)
    return canvas
