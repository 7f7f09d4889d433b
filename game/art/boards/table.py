"""A wooden table, a play mat inside each ring of banners, and the banners between their blocks."""

import math
from collections import defaultdict
from collections.abc import Sequence

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, bearing, between, towards
from game.engine.layouts.table import Banner, TableLayout
from game.engine.rules.chance import Chance

TABLE_TOP = "#e2b87e"
MAT = "#f6ecd4"
BLOCK = "#c98f4e"
BANNER_COLOURS = ("#d9412f", "#2f6fb8")
# Millimetres. A banner has no thickness, so it is drawn slim enough for cars to seem to touch it.
BANNER_WIDTH = 7
STRIPE = 22
BLOCK_SIDE = 15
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
    lines = [(banner.start, banner.end) for banner in banners]
    shade = [[(x + 1, y - 3) for x, y in line] for line in lines]
    canvas.lines(shade, stroke=palette.SHADOW, width=BANNER_WIDTH + 2, blur=2.5)
    canvas.lines(lines, stroke=palette.INK, width=BANNER_WIDTH + 2.5)
    canvas.lines(lines, stroke=palette.WHITE, width=BANNER_WIDTH)
    for index, banner in enumerate(banners):
        canvas.area(_stripes(banner), fill=banner.colour or BANNER_COLOURS[index % 2])
    for at, meeting in _joints(banners).items():
        # Short banners in a row make a curve, which a block at every joint would bury.
        if len(meeting) != 2 or max(math.dist(b.start, b.end) for b in meeting) > 3 * BLOCK_SIDE:
            _paint_block(canvas, at, bearing(meeting[0].start, meeting[0].end))


def rings_of(banners: Sequence[Banner]) -> list[list[Point]]:
    """The corners of each closed loop of banners that meet end to end."""
    neighbours: dict[Point, set[Point]] = defaultdict(set)
    for banner in banners:
        neighbours[banner.start].add(banner.end)
        neighbours[banner.end].add(banner.start)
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


def _joints(banners: Sequence[Banner]) -> dict[Point, list[Banner]]:
    joints = defaultdict(list)
    for banner in banners:
        joints[banner.start].append(banner)
        joints[banner.end].append(banner)
    return joints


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


def _stripes(banner: Banner) -> list[list[Point]]:
    angle = bearing(banner.start, banner.end)
    count = 2 * min(100, round(math.dist(banner.start, banner.end) / STRIPE / 2)) + 1
    reach = BANNER_WIDTH / 2 / math.sin(math.radians(60))
    stripes = []
    for index in range(0, count, 2):
        near, far = (between(banner.start, banner.end, (index + end) / count) for end in (0, 1))
        corners = ((near, reach), (far, reach), (far, -reach), (near, -reach))
        stripes.append([towards(end, angle + 60, side) for end, side in corners])
    return stripes


def _paint_block(canvas: Canvas, at: Point, angle: float) -> None:
    def square(side: float) -> list[Point]:
        return [towards(at, angle + 45 + 90 * i, side / math.sqrt(2)) for i in range(4)]

    canvas.polygon(
        square(BLOCK_SIDE), fill=BLOCK, stroke=palette.INK, width=1.5, rounding=3, shadow=2
    )
    canvas.polygon(square(BLOCK_SIDE * 0.62), fill=palette.lighter(BLOCK, 0.45), rounding=2)
