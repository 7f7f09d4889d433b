"""Why a hint is a good idea."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, towards


class HintReason(NamedTuple):
    words: str
    """One short sentence."""
    odds: float | None = None
    """From 0 to 1, worked out from what the seat may know."""
    odds_of: str = ""
    """Two or three words that say what the odds are of, such as "to hit"."""
    targets: Sequence[Point] = ()
    """The screen marks them, and keeps them in sight."""
    radius: float = 24
    """Of a target's mark, in millimetres."""

    @property
    def percent(self) -> str:
        return "" if self.odds is None else f"{whole_percent(self.odds)}%"


def whole_percent(chance: float) -> int:
    """Never 0% for what can happen, nor 100% for what may not."""
    whole = round(chance * 100)
    return min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole


def mark_targets(canvas: Canvas, reason: HintReason | None, pixel: float) -> None:
    if reason:
        for at in reason.targets:
            _mark_target(canvas, at, max(reason.radius, 16 * pixel), pixel)


def _mark_target(canvas: Canvas, at: Point, radius: float, pixel: float) -> None:
    """Four corners of a sight, which leave what is inside them in view."""
    corners = [
        [towards(at, middle + step, radius) for step in range(-27, 28, 9)]
        for middle in range(45, 360, 90)
    ]
    ticks = [
        [towards(at, middle, radius + out * pixel) for out in (0, 7)]
        for middle in range(45, 360, 90)
    ]
    canvas.lines(corners + ticks, stroke=palette.INK, width=6.5 * pixel)
    canvas.lines(corners + ticks, stroke=palette.GOLD, width=3.5 * pixel)
