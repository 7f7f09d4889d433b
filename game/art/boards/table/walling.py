"""What banners are made of. Each is painted along a line, over a dark outline."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.art.boards.textures import dots
from game.art.canvas import Canvas
from game.art.palette import INK, WHITE, darker, faded, lighter
from game.engine.geometry import Point, bearing, between, towards
from game.formats.kinds.themes import Walling

# Millimetres. A banner has no thickness, so it is drawn slim enough for cars to seem to touch it.
WIDTH = 8
Line = Sequence[Point]


def length_of(line: Line) -> float:
    return sum(math.dist(*side) for side in pairwise(line))


def spaced(line: Line, count: int) -> list[tuple[Point, float]]:
    """The ends of `count` equal parts of a line of equal sides, each with the line's direction."""
    sides = list(pairwise(line))
    places = []
    for step in (len(sides) * index / count for index in range(count + 1)):
        index = min(int(step), len(sides) - 1)
        places.append((between(*sides[index], step - index), bearing(*sides[index])))
    return places


def _every(line: Line, gap: float) -> list[tuple[Point, float]]:
    return spaced(line, 2 * min(100, round(length_of(line) / gap / 2)) + 1)


def _bands(line: Line, gap: float, lean: float) -> list[list[Point]]:
    places, reach = _every(line, gap), WIDTH / 2 / math.sin(math.radians(lean))
    bands = []
    for near, far in zip(places[::2], places[1::2], strict=True):
        corners = ((near, reach), (far, reach), (far, -reach), (near, -reach))
        bands.append([towards(at, angle + lean, side) for (at, angle), side in corners])
    return bands


def _ticks(line: Line, gap: float, lean: float) -> list[list[Point]]:
    ends = (-WIDTH * 0.45, WIDTH * 0.45)
    return [[towards(at, way + lean, end) for end in ends] for at, way in _every(line, gap)]


def _stripes(canvas: Canvas, line: Line, colour: str) -> None:
    canvas.line(line, stroke=WHITE, width=WIDTH)
    canvas.area(_bands(line, 22, 60), fill=colour)


def _hazard(canvas: Canvas, line: Line, colour: str) -> None:
    canvas.line(line, stroke=colour, width=WIDTH)
    canvas.area(_bands(line, 13, 45), fill=INK)


def _chequers(canvas: Canvas, line: Line, colour: str) -> None:
    canvas.line(line, stroke=WHITE, width=WIDTH)
    squares = []
    for index, (near, far) in enumerate(pairwise(_every(line, 9))):
        side = WIDTH / 2 * (-1) ** index
        corners = ((near, 0), (far, 0), (far, side), (near, side))
        squares.append([towards(at, angle + 90, aside) for (at, angle), aside in corners])
    canvas.area(squares, fill=colour)


def _bricks(canvas: Canvas, line: Line, colour: str) -> None:
    canvas.line(line, stroke=colour, width=WIDTH)
    canvas.area(_bands(line, 19, 90), fill=lighter(colour, 0.16))
    canvas.lines(_ticks(line, 19, 90), stroke=lighter(colour, 0.65), width=1.4)


def _tyres(canvas: Canvas, line: Line, colour: str) -> None:
    middles = [at for at, _ in _every(line, 12.5)]
    dots(canvas, middles, 13.5, INK)
    dots(canvas, middles[::2], 11, colour)
    dots(canvas, middles[1::2], 11, "#5a5654")
    dots(canvas, middles, 5.5, INK)


def _rope(canvas: Canvas, line: Line, colour: str) -> None:
    canvas.line(line, stroke=colour, width=WIDTH)
    canvas.line(line, stroke=lighter(colour, 0.35), width=WIDTH / 2.5)
    canvas.lines(_ticks(line, 8, 55), stroke=darker(colour, 0.45), width=1.5)


def _neon(canvas: Canvas, line: Line, colour: str) -> None:
    canvas.line(line, stroke=faded(colour, 0.55), width=WIDTH * 2, blur=5)
    canvas.line(line, stroke=darker(colour, 0.6), width=WIDTH + 1)
    canvas.line(line, stroke=colour, width=WIDTH * 0.75)
    # Dashed, since a plain bright line is a rail.
    canvas.line(line, stroke=lighter(colour, 0.85), width=3, dash=(12, 10))


def _logs(canvas: Canvas, line: Line, colour: str) -> None:
    tops = [at for at, _ in _every(line, 10)]
    dots(canvas, tops, 12.5, INK)
    dots(canvas, tops, 9.8, colour)
    dots(canvas, tops, 6.4, lighter(colour, 0.5))
    dots(canvas, tops, 2, colour)


WALLINGS: dict[Walling, Callable[[Canvas, Line, str], None]] = {
    "stripes": _stripes,
    "chequers": _chequers,
    "hazard": _hazard,
    "bricks": _bricks,
    "tyres": _tyres,
    "rope": _rope,
    "neon": _neon,
    "logs": _logs,
}
