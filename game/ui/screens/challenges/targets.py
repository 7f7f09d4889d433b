"""Marks on the board for what a challenge's conditions mention."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import Piece
from game.engine.geometry import Point, towards
from game.engine.layouts import Layout
from game.play.challenges.attempt import Attempt, Reading
from game.play.conditions import position
from game.ui.signs import draw_star, draw_verdict

# A node that is larger, such as a magnet's field, gets its badge but no ring.
LARGEST_RINGED = 130


class Target(NamedTuple):
    at: Point
    radius: float
    is_area: bool
    counted: bool
    """Whether an event of this node has counted."""


def targets_of(
    reading: Reading, layout: Layout[Any], pieces: Mapping[str, Piece]
) -> Iterator[Target]:
    condition, usual = reading.condition, layout.token_size * 0.62
    if condition.at is not None:
        yield Target(layout.point(position(condition.at)), condition.within or usual, True, False)
    marks = condition.mark or [name for name in pieces if condition.names(name)]
    for mark in marks:
        if not isinstance(mark, str):
            yield Target(layout.point(position(mark)), usual, False, str(mark) in reading.counted)
        elif piece := pieces.get(mark):
            yield Target(piece.at, max(piece.size) / 2 * 1.1 + 4, False, mark in reading.counted)


def mark_targets(
    under: Canvas, over: Canvas, attempt: Attempt, pieces: Mapping[str, Piece], pixel: float
) -> None:
    """The goal's have a flag, a star's a star, and what must be avoided a cross."""
    layout = attempt.challenge.track.layout
    for reading in reversed(attempt.readings):
        is_goal, is_banned = reading is attempt.goal, reading.condition.at_most == 0
        colour = palette.BAD if is_banned else palette.GOOD if is_goal else palette.GOLD
        for target in targets_of(reading, layout, pieces):
            if target.is_area:
                under.circle(target.at, target.radius, fill=palette.faded(colour, 0.36))
            if target.is_area or target.radius <= LARGEST_RINGED:
                _ring(over, target, colour, pixel)
            badge = towards(target.at, 50, min(target.radius, LARGEST_RINGED) + 5 * pixel)
            if is_banned:
                draw_verdict(over, badge, 8 * pixel, good=False)
            elif target.counted:
                draw_verdict(over, target.at, 11 * pixel, good=True)
            elif is_goal:
                _flag(over, badge, pixel)
            else:
                over.circle(badge, 10 * pixel, fill=palette.INK)
                draw_star(over, badge, 8 * pixel, lit=True)


def _ring(canvas: Canvas, target: Target, colour: str, pixel: float) -> None:
    canvas.circle(target.at, target.radius, stroke=palette.WHITE, width=5 * pixel)
    dash = (7 * pixel, 6 * pixel)
    canvas.circle(target.at, target.radius, stroke=colour, width=3 * pixel, dash=dash)


def _flag(canvas: Canvas, foot: Point, pixel: float) -> None:
    def at(x: float, y: float) -> Point:
        return foot[0] + x * pixel, foot[1] + y * pixel

    canvas.line([at(0, -4), at(0, 22)], stroke=palette.WHITE, width=5.5 * pixel)
    cloth = [at(0, 22), at(19, 15.5), at(0, 9)]
    canvas.polygon(cloth, fill=palette.GOOD, stroke=palette.WHITE, width=2 * pixel)
    canvas.line([at(0, -4), at(0, 22)], stroke=palette.INK, width=2.5 * pixel)
