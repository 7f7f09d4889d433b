"""What runs round a ground that cannot be driven on."""

import math
from collections.abc import Callable

from game.art.boards.hex.outlines import Loop, inside, sides_of, spaced
from game.art.boards.textures import dots, foliage, lamps, luck, shifted, snow_bank, strewn
from game.art.canvas import Canvas
from game.art.palette import ACCENT, INK, WHITE, WOOD, darker, faded, lighter, mixed
from game.engine.geometry import Point, between, towards
from game.formats.kinds.themes import Border

STONE = "#a39a8e"
LEAF = "#4f9a4a"
LAMP = "#ffd95e"
SHALLOWS = "#b8f5e4"


def _along(loops: list[Loop], depth: float, count: int) -> list[Point]:
    return [point for loop in loops for point in spaced(inside(loop, depth), count)]


def _kerb(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    canvas.area([inside(loop, 2.5) for loop in loops], stroke=darker(colour, 0.15), width=3.5)
    canvas.area(loops, stroke=darker(STONE, 0.55), width=4.2)
    sides = [side for loop in loops for side in sides_of(loop)]
    stones = [[between(*side, 0.27), between(*side, 0.73)] for side in sides]
    canvas.lines(stones, stroke=lighter(STONE, 0.5), width=2.8)


def _fence(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    canvas.area([inside(loop, 2) for loop in loops], stroke=darker(colour, 0.18), width=5)
    canvas.area(loops, stroke=INK, width=1.2)
    for height in (1.2, 4.2):
        rails = [shifted(loop, 0, height) for loop in loops]
        canvas.area(rails, stroke=INK, width=2.6)
        canvas.area(rails, stroke=darker(WOOD, 0.12), width=1.3)
    posts = [
        [(x, y - 0.8), (x + luck((x, y), 0, -1.1, 1.1), y + luck((x, y), 1, 5, 7))]
        for x, y in _along(loops, 0, 1)
    ]
    canvas.lines(posts, stroke=INK, width=3.5)
    canvas.lines(posts, stroke=WOOD, width=2.1)


def _hedge(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    foliage(canvas, strewn(_along(loops, 3.4, 2), 1, 1.3, 0), 10, mixed(LEAF, colour, 0.3))


def _rocks(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    stone = mixed(darker(STONE, 0.2), colour, 0.12)
    canvas.area(loops, stroke=darker(stone, 0.5), width=3)
    tints = (stone, lighter(stone, 0.14), darker(stone, 0.12))
    # Each is a stroke of its own, since shapes that overlap in one stroke leave a hole.
    for spot in sorted(strewn(_along(loops, 2, 2), 1, 1, 0), key=lambda spot: -spot[1]):
        tint = tints[int(luck(spot, 0) * len(tints)) % len(tints)]
        boulder = [
            towards(spot, 60 * corner + luck(spot, 1 + corner, 0, 50), luck(spot, 7 + corner, 4, 6))
            for corner in range(6)
        ]
        canvas.polygon(boulder, fill=tint, stroke=INK, width=0.8)
        dots(canvas, shifted([spot], -0.8, 1.3), 3.4, lighter(tint, 0.2))


def _surf(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    for depth, width, share in ((12, 14, 0.2), (5, 10, 0.5)):
        band = [inside(loop, depth) for loop in loops]
        canvas.area(band, stroke=mixed(colour, SHALLOWS, share), width=width)
    canvas.area([inside(loop, -2) for loop in loops], stroke=faded(INK, 0.13), width=5)
    sides = [side for loop in loops for side in sides_of(inside(loop, 9))]
    breakers = [(a, b) for a, b in sides if math.sin(a[0] / 5.7) + math.sin(a[1] / 4.9) > -0.35]
    canvas.lines(breakers, stroke=faded(WHITE, 0.7), width=1.1)
    canvas.area(loops, stroke=WHITE, width=2.4)
    dots(canvas, strewn(_along(loops, 1.4, 3), 0.8, 0.9, 0), 4, WHITE)


def _tyres(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    stacks = _along(loops, 2.2, 2)
    dots(canvas, stacks, 7.6, INK)
    dots(canvas, stacks, 5.8, WHITE)
    dots(canvas, _along(loops, 2.2, 1), 5.8, ACCENT)
    dots(canvas, stacks, 3, INK)


def _drifts(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    snow_bank(canvas, strewn(_along(loops, 2.6, 3), 1, 1.1, 0), 8, WHITE, darker(colour, 0.22))


def _lights(canvas: Canvas, loops: list[Loop], colour: str) -> None:
    canvas.area(loops, stroke=darker(colour, 0.5), width=5)
    canvas.area(loops, stroke=lighter(colour, 0.3), width=1.2)
    lamps(canvas, _along(loops, 0, 1), 3, LAMP)


BORDERS: dict[Border, Callable[[Canvas, list[Loop], str], None]] = {
    "kerb": _kerb,
    "fence": _fence,
    "hedge": _hedge,
    "rocks": _rocks,
    "surf": _surf,
    "tyres": _tyres,
    "drifts": _drifts,
    "lights": _lights,
}
