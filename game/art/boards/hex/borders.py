"""What runs round a ground that cannot be driven on."""

from collections.abc import Callable
from random import Random

from game.art.boards.hex.outlines import Loop, inside, spaced
from game.art.boards.hex.textures import dots, foliage, shifted, strewn
from game.art.canvas import Canvas
from game.art.palette import INK, WHITE, WOOD, darker, faded, lighter, mixed
from game.engine.geometry import Point, towards
from game.engine.layouts.hex_map import Border

STONE = "#a39a8e"
LEAF = "#4f9a4a"
SHALLOWS = "#b8f5e4"


def _along(loops: list[Loop], depth: float, gap: float) -> list[Point]:
    return [point for loop in loops for point in spaced(inside(loop, depth), gap)]


def _kerb(canvas: Canvas, loops: list[Loop], colour: str, dice: Random) -> None:
    canvas.area([inside(loop, 2.5) for loop in loops], stroke=darker(colour, 0.15), width=3.5)
    canvas.area(loops, stroke=darker(STONE, 0.55), width=4.2)
    canvas.area(loops, stroke=lighter(STONE, 0.5), width=2.8, dash=(4, 3.4))


def _fence(canvas: Canvas, loops: list[Loop], colour: str, dice: Random) -> None:
    canvas.area([inside(loop, 2) for loop in loops], stroke=darker(colour, 0.18), width=5)
    canvas.area(loops, stroke=INK, width=1.2)
    for height in (1.2, 4.2):
        rails = [shifted(loop, 0, height) for loop in loops]
        canvas.area(rails, stroke=INK, width=2.6)
        canvas.area(rails, stroke=darker(WOOD, 0.12), width=1.3)
    feet = _along(loops, 0, 10)
    posts = [[(x, y - 0.8), (x + dice.uniform(-1.1, 1.1), y + dice.uniform(5, 7))] for x, y in feet]
    canvas.lines(posts, stroke=INK, width=3.5)
    canvas.lines(posts, stroke=WOOD, width=2.1)


def _hedge(canvas: Canvas, loops: list[Loop], colour: str, dice: Random) -> None:
    foliage(canvas, strewn(_along(loops, 3.4, 6.5), 1, 1.3, dice), 10, mixed(LEAF, colour, 0.3))


def _rocks(canvas: Canvas, loops: list[Loop], colour: str, dice: Random) -> None:
    stone = mixed(darker(STONE, 0.2), colour, 0.12)
    canvas.area(loops, stroke=darker(stone, 0.5), width=3)
    spots = strewn(_along(loops, 2, 7), 1, 1, dice)
    # Neighbours go in different strokes, since shapes that overlap in one stroke leave a hole.
    for start, tint in enumerate((stone, lighter(stone, 0.14), darker(stone, 0.12))):
        boulders = [
            [towards(spot, a + dice.uniform(0, 50), dice.uniform(4, 6)) for a in range(0, 360, 60)]
            for spot in spots[start::3]
        ]
        canvas.area(boulders, fill=tint, stroke=INK, width=0.8)
        dots(canvas, shifted(spots[start::3], -0.8, 1.3), 3.4, lighter(tint, 0.2))


def _surf(canvas: Canvas, loops: list[Loop], colour: str, dice: Random) -> None:
    for depth, width, share in ((12, 14, 0.2), (5, 10, 0.5)):
        band = [inside(loop, depth) for loop in loops]
        canvas.area(band, stroke=mixed(colour, SHALLOWS, share), width=width)
    canvas.area([inside(loop, -2) for loop in loops], stroke=faded(INK, 0.13), width=5)
    breakers = [inside(loop, 9) for loop in loops]
    canvas.area(breakers, stroke=faded(WHITE, 0.7), width=1.1, dash=(22, 13))
    canvas.area(loops, stroke=WHITE, width=2.4)
    dots(canvas, strewn(_along(loops, 1.4, 4), 0.8, 0.9, dice), 4, WHITE)


BORDERS: dict[Border, Callable[[Canvas, list[Loop], str, Random], None]] = {
    "kerb": _kerb,
    "fence": _fence,
    "hedge": _hedge,
    "rocks": _rocks,
    "surf": _surf,
}
