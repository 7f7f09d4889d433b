"""A wooden table, and a play mat inside each ring of banners."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from game.art import palette
from game.art.boards.banners import BLOCK, paint_banners
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect
from game.engine.layouts.table import Banner, TableLayout
from game.engine.rules.chance import Chance

TABLE_TOP = "#e2b87e"
MAT = "#f6ecd4"
PLANK = 115
MOST_PLANKS = 24


def paint(canvas: Canvas, layout: TableLayout) -> None:
    top, banners = layout.top, [b for b in layout.map.banners if b.start != b.end]
    _paint_wood(canvas, top)
    rings = rings_of(banners)
    if not rings and layout.map.surface:
        canvas.box(top.inset(min(8, top.width / 4, top.height / 4)), fill=layout.map.surface)
    mat = layout.map.surface or MAT
    canvas.area(rings, fill=palette.lighter(mat, 0.15), fade_to=palette.darker(mat, 0.04))
    paint_banners(canvas, banners)


def rings_of(banners: Sequence[Banner]) -> list[list[Point]]:
    """The corners of each closed loop of banners that meet end to end."""
    neighbours: dict[Point, set[Point]] = defaultdict(set)
    for banner in banners:
        for one, other in pairwise([banner.start, *banner.points()[1:-1], banner.end]):
            neighbours[one].add(other)
            neighbours[other].add(one)
    rings = []
    for first in neighbours:
        trail = [first]
        while trail:
            if not neighbours[trail[-1]]:
                trail.pop()
                continue
            corner = min(neighbours[trail[-1]])
            neighbours[trail[-1]].discard(corner)
            neighbours[corner].discard(trail[-1])
            if corner in trail:
                rings.append(trail[trail.index(corner) :])
                del trail[trail.index(corner) :]
            trail.append(corner)
    return rings


def _paint_wood(canvas: Canvas, top: Rect) -> None:
    canvas.box(top.moved(0, -7), fill=palette.darker(TABLE_TOP, 0.42), rounding=8, shadow=4)
    canvas.box(top, fill=TABLE_TOP, rounding=6)
    chance, grain = Chance(7), palette.faded(palette.darker(TABLE_TOP, 0.5), 0.17)
    for plank in top.rows(min(MOST_PLANKS, math.ceil(top.height / PLANK))):
        tint = palette.mixed(palette.lighter(TABLE_TOP, 0.3), BLOCK, chance.uniform(0, 0.5))
        canvas.box(plank, fill=tint, stroke=palette.darker(TABLE_TOP, 0.2), width=1, rounding=3)
        canvas.lines([_grain(plank, chance) for _ in range(11)], stroke=grain, width=1.2)
        knot = (plank.x + plank.width * chance.uniform(0.05, 0.95), plank.centre[1])
        for share in (0.04, 0.11, 0.19):
            size = min(plank.height, plank.width / 6) * share
            canvas.oval(Rect.around(knot, size * 2.6, size), stroke=grain, width=1.2)
    canvas.box(top, stroke=palette.darker(TABLE_TOP, 0.55), width=2.5, rounding=6)


def _grain(plank: Rect, chance: Chance) -> list[Point]:
    start, length = chance.uniform(0, 0.6), chance.uniform(0.25, 0.7)
    level, phase = chance.uniform(0.08, 0.92), chance.uniform(0, math.tau)
    return [
        (
            plank.x + plank.width * min(1, start + length * step / 20),
            plank.y + plank.height * (level + 0.025 * math.sin(phase + step / 3)),
        )
        for step in range(21)
    ]
