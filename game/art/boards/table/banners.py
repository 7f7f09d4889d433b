"""A table's walls: banners between blocks, and smooth rails on round posts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from game.art import palette
from game.art.boards.table.walling import WALLINGS, WIDTH, length_of, spaced
from game.art.canvas import Canvas
from game.engine.geometry import Point, bearing, towards
from game.engine.layouts.table import Banner
from game.formats.kinds.themes import TableLooks

RAIL_WIDTH = 9
BLOCK_SIDE = 15
RIVET_GAP = 70


def paint_banners(canvas: Canvas, banners: Sequence[Banner], looks: TableLooks) -> None:
    lines = [banner.points() for banner in banners]
    shade = [[(x + 1, y - 3) for x, y in line] for line in lines]
    canvas.lines(shade, stroke=palette.SHADOW, width=WIDTH + 2, blur=2.5)
    _paint_rails(canvas, [banner for banner in banners if banner.rail], looks)
    walls = [line for banner, line in zip(banners, lines, strict=True) if not banner.rail]
    canvas.lines(walls, stroke=palette.INK, width=WIDTH + 2.5)
    for banner, line, first in zip(banners, lines, curves_of(banners), strict=True):
        if not banner.rail:
            colour = banner.colour or looks.banners[first % len(looks.banners)]
            WALLINGS[looks.walling](canvas, line, colour)
    for at, meeting in _joints(banners).items():
        # Short banners in a row make a curve, which a block at every joint would bury.
        if len(meeting) == 2 and max(math.dist(b.start, b.end) for b in meeting) <= 3 * BLOCK_SIDE:
            continue
        if walls_here := [banner for banner in meeting if not banner.rail]:
            line = walls_here[0].points()
            end = line[:2] if at == walls_here[0].start else line[-2:]
            _paint_block(canvas, at, bearing(*end), looks.posts)
        elif len(meeting) != 2:
            canvas.circle(at, 7.5, fill=looks.rails, stroke=palette.INK, width=1.5, shadow=2)
            canvas.circle(at, 3.5, fill=palette.WHITE)


def curves_of(banners: Sequence[Banner]) -> list[int]:
    """For each, the index at which its curve begins. Colours take turns, but not within a curve."""
    firsts = list(range(len(banners)))
    for index, (before, banner) in enumerate(pairwise(banners), 1):
        if before.end == banner.start and (before.through or banner.through):
            firsts[index] = firsts[index - 1]
    return firsts


def _paint_rails(canvas: Canvas, rails: Sequence[Banner], looks: TableLooks) -> None:
    lines = [rail.points() for rail in rails]
    canvas.lines(lines, stroke=palette.INK, width=RAIL_WIDTH + 2.5)
    for darkness, width in ((0.22, RAIL_WIDTH), (0, RAIL_WIDTH * 0.65)):
        for rail, line in zip(rails, lines, strict=True):
            canvas.line(
                line, stroke=palette.darker(rail.colour or looks.rails, darkness), width=width
            )
    gleam = [[(x - 0.6, y + 0.9) for x, y in line] for line in lines]
    canvas.lines(gleam, stroke=palette.faded(palette.WHITE, 0.85), width=2)
    places = (spaced(line, 2 * max(1, round(length_of(line) / RIVET_GAP))) for line in lines)
    rivets = [[at, towards(at, 0, 0.01)] for each in places for at, _ in each[1::2]]
    canvas.lines(rivets, stroke=palette.INK, width=4.5)
    canvas.lines(rivets, stroke=palette.WHITE, width=2.2)


def _joints(banners: Sequence[Banner]) -> dict[Point, list[Banner]]:
    joints = defaultdict(list)
    for banner in banners:
        joints[banner.start].append(banner)
        joints[banner.end].append(banner)
    return joints


def _paint_block(canvas: Canvas, at: Point, angle: float, colour: str) -> None:
    def square(side: float) -> list[Point]:
        return [towards(at, angle + 45 + 90 * i, side / math.sqrt(2)) for i in range(4)]

    canvas.polygon(
        square(BLOCK_SIDE), fill=colour, stroke=palette.INK, width=1.5, rounding=3, shadow=2
    )
    canvas.polygon(square(BLOCK_SIDE * 0.62), fill=palette.lighter(colour, 0.45), rounding=2)
