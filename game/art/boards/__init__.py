"""Paints what never moves. The package named after a layout paints its maps."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.art import palette
from game.art.boards.course import NO_COURSE, Course, course_on
from game.art.boards.scenery import paint_background, paint_scenery
from game.art.canvas import Canvas
from game.engine.layouts import Layout
from game.engine.rules.track import Track


def paint_map(
    canvas: Canvas, layout: Layout[Any], course: Course = NO_COURSE, *, tracing: bool = False
) -> None:
    """With `tracing`, it shows a background that is only for the editor.

    A mod's layout is painted as the shipped one that it extends, if any.
    """
    for kind in type(layout).__mro__:
        painter = f"{__name__}.{vars(kind).get('name')}"
        if kind.__module__.startswith("game.engine.") and find_spec(painter):
            import_module(painter).paint(canvas, layout, course, tracing=tracing)
            return
    canvas.box(layout.bounds, fill=palette.PAPER)
    paint_background(canvas, layout.dressing.shown(tracing), layout.bounds)
    paint_scenery(canvas, layout, layout.dressing.scenery)


def backdrop(track: Track) -> Canvas:
    """The map, and the course on it. Use `track.derived(backdrop)` to paint it once."""
    canvas, markings = Canvas(), Canvas()
    if track.ruleset.decorate:
        track.ruleset.decorate(markings, track)
    paint_map(canvas, track.layout, course_on(track, markings))
    canvas.strokes += markings.strokes
    return canvas
