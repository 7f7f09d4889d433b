"""The small marks that make a colour into a ground. Each kind of mark is one stroke.

Where a mark falls depends on its own place alone, so that any part of a map can be painted by
itself, and a change to one hex moves nothing elsewhere.
"""

import math
from collections.abc import Callable, Sequence

from game.art.canvas import Canvas
from game.art.palette import darker, faded, lighter
from game.engine.geometry import Point
from game.formats.themes import Texture


def dots(canvas: Canvas, spots: Sequence[Point], size: float, colour: str) -> None:
    """Discs of one size, which merge where they overlap."""
    canvas.lines([[(x, y), (x + 0.01, y)] for x, y in spots], stroke=colour, width=size)


def shifted(spots: Sequence[Point], right: float, up: float) -> list[Point]:
    return [(x + right, y + up) for x, y in spots]


def luck(spot: Point, throw: int, low: float = 0, high: float = 1) -> float:
    """A number that looks random, and is the same for the same spot and `throw`."""
    share = math.sin(spot[0] * 12.9898 + spot[1] * 78.233 + throw * 37.719) * 43758.5453 % 1
    return low + share * (high - low)


def strewn(spots: Sequence[Point], share: float, reach: float, throw: int) -> list[Point]:
    """A share of the spots, each moved a little. Each `throw` picks and moves them otherwise."""
    kept = [spot for spot in spots if luck(spot, throw) < share]
    return [
        (at[0] + luck(at, throw + 100, -reach, reach), at[1] + luck(at, throw + 200, -reach, reach))
        for at in kept
    ]


def foliage(canvas: Canvas, spots: Sequence[Point], size: float, colour: str) -> None:
    dots(canvas, spots, size + 1.6, darker(colour, 0.6))
    dots(canvas, spots, size, darker(colour, 0.14))
    dots(canvas, shifted(spots, -size * 0.07, size * 0.12), size * 0.68, colour)
    dots(canvas, shifted(spots, -size * 0.15, size * 0.2), size * 0.26, lighter(colour, 0.2))


def _gravel(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    dots(canvas, strewn(spots, 0.9, 9, 1), 1.1, darker(colour, 0.16))
    dots(canvas, strewn(spots, 0.4, 9, 2), 1.9, darker(colour, 0.1))
    dots(canvas, strewn(spots, 0.7, 9, 3), 1.5, lighter(colour, 0.3))


def _paving(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    for throw, tint in enumerate((darker(colour, 0.07), lighter(colour, 0.2))):
        bricks = [
            [(x + right, y + up), (x + right + 3.4, y + up)]
            for x, y in strewn(spots, 0.24, 4, throw)
            for right, up in ((-5.5, 2), (2, 2), (-2, -2))
        ]
        canvas.lines(bricks, stroke=tint, width=3.1)


def _grass(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    for throw, tint in enumerate((darker(colour, 0.22), lighter(colour, 0.3))):
        blades = [
            [(x + lean, y), (x + lean * 2.2, y + 3.8 - abs(lean))]
            for x, y in strewn(spots, 0.7, 7, throw)
            for lean in (-1, 0, 1)
        ]
        canvas.lines(blades, stroke=tint, width=0.8)


def _bushes(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    _grass(canvas, spots, colour)
    for throw, tint, size in ((2, darker(colour, 0.12), 10), (3, lighter(colour, 0.1), 7.5)):
        middles = strewn(spots, 0.3, 4, throw)
        leaves = [leaf for each in range(4) for leaf in strewn(middles, 1, size * 0.45, each)]
        foliage(canvas, leaves, size, tint)


def _waves(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    ripples = [
        [(x + step * 2.4, y + (step % 2) * 1.8) for step in range(-2, 3)]
        for x, y in strewn(spots, 0.45, 5, 0)
    ]
    canvas.lines(ripples, stroke=faded(lighter(colour, 0.7), 0.7), width=0.9, rounding=2)


TEXTURES: dict[Texture, Callable[[Canvas, Sequence[Point], str], None]] = {
    "gravel": _gravel,
    "paving": _paving,
    "grass": _grass,
    "bushes": _bushes,
    "waves": _waves,
}
