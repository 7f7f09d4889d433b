"""The small marks that make a colour into a ground. Each kind of mark is one stroke.

Where a mark falls depends on its own place alone, so that any part of a map can be painted by
itself, and a change to one hex moves nothing elsewhere.
"""

import math
from collections.abc import Callable, Sequence

from game.art.canvas import Canvas
from game.art.palette import WHITE, darker, faded, lighter
from game.engine.geometry import Point, towards
from game.formats.kinds.themes import Texture

SPRINKLES = ("#fffdf6", "#f5c431", "#4fbcd0", "#e8467c", "#6fcf8f")
PETALS = ("#fffdf6", "#f9c9d9", "#f5d75a")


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


def snow_bank(canvas: Canvas, spots: Sequence[Point], size: float, colour: str, shade: str) -> None:
    dots(canvas, spots, size + 1.8, darker(shade, 0.2))
    dots(canvas, spots, size, lighter(shade, 0.6))
    dots(canvas, shifted(spots, -size * 0.04, size * 0.1), size * 0.8, colour)


def lamps(canvas: Canvas, spots: Sequence[Point], size: float, colour: str) -> None:
    for reach, opacity in ((3.2, 0.12), (2, 0.22), (1, 1)):
        dots(canvas, spots, size * reach, faded(colour, opacity))
    dots(canvas, spots, size * 0.45, WHITE)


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


def _dunes(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    ridges = [
        [(x + step * 2.6, y + 1.5 * math.sin(step * 0.9 + x)) for step in range(-4, 4)]
        for x, y in strewn(spots, 0.4, 5, 0)
    ]
    canvas.lines((shifted(one, 0, 1) for one in ridges), stroke=lighter(colour, 0.35), width=1.1)
    canvas.lines(ridges, stroke=darker(colour, 0.12), width=0.9)
    dots(canvas, strewn(spots, 0.6, 9, 1), 1.1, darker(colour, 0.16))


def _cracks(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    cracks = []
    for at in strewn(spots, 0.22, 5, 0):
        for arm in range(3):
            way = 120 * arm + luck(at, 1, 0, 120) + luck(at, 2 + arm, -25, 25)
            bend = towards(at, way, luck(at, 5 + arm, 2, 4.5))
            cracks.append([at, bend, towards(bend, way + luck(at, 8 + arm, -60, 60), 3)])
    canvas.lines(
        (shifted(one, 0.4, -0.6) for one in cracks), stroke=lighter(colour, 0.4), width=0.7
    )
    canvas.lines(cracks, stroke=darker(colour, 0.14), width=0.6)
    dots(canvas, strewn(spots, 0.5, 9, 1), 1.2, lighter(colour, 0.35))


def _snow(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    mounds = [
        [(x + step * 2.2, y - 0.28 * step * step) for step in range(-3, 4)]
        for x, y in strewn(spots, 0.3, 6, 0)
    ]
    canvas.lines(mounds, stroke="#7fa9cc66", width=1)
    dots(canvas, strewn(spots, 0.5, 9, 1), 1.3, "#7fa9cc55")
    dots(canvas, strewn(spots, 0.7, 9, 2), 1.8, lighter(colour, 0.9))


def _craters(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    for throw, (share, size) in enumerate(((0.1, 9), (0.25, 4.5))):
        pits = strewn(spots, share, 6, throw)
        dots(canvas, shifted(pits, 0.3, -0.5), size + 1.2, lighter(colour, 0.18))
        dots(canvas, pits, size, darker(colour, 0.16))
        dots(canvas, shifted(pits, size * 0.05, -size * 0.09), size * 0.78, darker(colour, 0.06))
    dots(canvas, strewn(spots, 0.7, 9, 3), 1.1, lighter(colour, 0.25))


def _stars(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    dots(canvas, strewn(spots, 0.9, 10, 0), 0.9, lighter(colour, 0.5))
    dots(canvas, strewn(spots, 0.3, 10, 1), 1.5, lighter(colour, 0.85))
    twinkles = [
        [towards(at, 45 * corner, 0.8 if corner % 2 else 3.2) for corner in range(8)]
        for at in strewn(spots, 0.12, 7, 2)
    ]
    canvas.area(twinkles, fill="#ffe9a3")


def _sprinkles(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    for throw, tint in enumerate(SPRINKLES):
        some = strewn(spots, 0.2, 9, throw)
        strands = [[at, towards(at, luck(at, 1, 0, 180), 2.8)] for at in some]
        canvas.lines(strands, stroke=faded(tint, 0.8), width=1.4)


def _flowers(canvas: Canvas, spots: Sequence[Point], colour: str) -> None:
    _grass(canvas, spots, colour)
    for throw, tint in enumerate(PETALS, 3):
        hearts = strewn(spots, 0.1, 8, throw)
        dots(canvas, [towards(at, 72 * n, 1.5) for at in hearts for n in range(5)], 1.8, tint)
        dots(canvas, hearts, 1.5, "#e39a2b")


TEXTURES: dict[Texture, Callable[[Canvas, Sequence[Point], str], None]] = {
    "gravel": _gravel,
    "paving": _paving,
    "grass": _grass,
    "bushes": _bushes,
    "waves": _waves,
    "dunes": _dunes,
    "cracks": _cracks,
    "snow": _snow,
    "craters": _craters,
    "stars": _stars,
    "sprinkles": _sprinkles,
    "flowers": _flowers,
}
