"""A table's walls: striped banners between wooden blocks, and smooth steel rails on round posts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, bearing, between, towards
from game.engine.layouts.table import Banner

BLOCK = "#c98f4e"
BANNER_COLOURS = ("#d9412f", "#2f6fb8")
STEEL = "#9fb4c2"
# Millimetres. A banner has no thickness, so it is drawn slim enough for cars to seem to touch it.
BANNER_WIDTH = 7
RAIL_WIDTH = 9
STRIPE = 22
BLOCK_SIDE = 15
RIVET_GAP = 70


def paint_banners(canvas: Canvas, banners: Sequence[Banner]) -> None:
    lines = [banner.points() for banner in banners]
    shade = [[(x + 1, y - 3) for x, y in line] for line in lines]
    canvas.lines(shade, stroke=palette.SHADOW, width=BANNER_WIDTH + 2, blur=2.5)
    _paint_rails(canvas, [banner for banner in banners if banner.rail])
    striped = [line for banner, line in zip(banners, lines, strict=True) if not banner.rail]
    canvas.lines(striped, stroke=palette.INK, width=BANNER_WIDTH + 2.5)
    canvas.lines(striped, stroke=palette.WHITE, width=BANNER_WIDTH)
    for index, banner in enumerate(banners):
        if not banner.rail:
            canvas.area(_stripes(lines[index]), fill=banner.colour or BANNER_COLOURS[index % 2])
    for at, meeting in _joints(banners).items():
        # Short banners in a row make a curve, which a block at every joint would bury.
        if len(meeting) == 2 and max(math.dist(b.start, b.end) for b in meeting) <= 3 * BLOCK_SIDE:
            continue
        if striped_here := [banner for banner in meeting if not banner.rail]:
            line = striped_here[0].points()
            end = line[:2] if at == striped_here[0].start else line[-2:]
            _paint_block(canvas, at, bearing(*end))
        elif len(meeting) != 2:
            canvas.circle(at, 7.5, fill=STEEL, stroke=palette.INK, width=1.5, shadow=2)
            canvas.circle(at, 3.5, fill=palette.WHITE)


def _paint_rails(canvas: Canvas, rails: Sequence[Banner]) -> None:
    lines = [rail.points() for rail in rails]
    canvas.lines(lines, stroke=palette.INK, width=RAIL_WIDTH + 2.5)
    for darkness, width in ((0.22, RAIL_WIDTH), (0, RAIL_WIDTH * 0.65)):
        for rail, line in zip(rails, lines, strict=True):
            canvas.line(line, stroke=palette.darker(rail.colour or STEEL, darkness), width=width)
    gleam = [[(x - 0.6, y + 0.9) for x, y in line] for line in lines]
    canvas.lines(gleam, stroke=palette.faded(palette.WHITE, 0.85), width=2)
    places = (_spaced(line, 2 * max(1, round(_length(line) / RIVET_GAP))) for line in lines)
    rivets = [[at, towards(at, 0, 0.01)] for spaced in places for at, _ in spaced[1::2]]
    canvas.lines(rivets, stroke=palette.INK, width=4.5)
    canvas.lines(rivets, stroke=palette.WHITE, width=2.2)


def _joints(banners: Sequence[Banner]) -> dict[Point, list[Banner]]:
    joints = defaultdict(list)
    for banner in banners:
        joints[banner.start].append(banner)
        joints[banner.end].append(banner)
    return joints


def _length(line: Sequence[Point]) -> float:
    return sum(math.dist(*side) for side in pairwise(line))


def _spaced(line: Sequence[Point], count: int) -> list[tuple[Point, float]]:
    """The ends of `count` equal parts of a line of equal sides, each with the line's direction."""
    sides = list(pairwise(line))
    places = []
    for step in (len(sides) * index / count for index in range(count + 1)):
        index = min(int(step), len(sides) - 1)
        places.append((between(*sides[index], step - index), bearing(*sides[index])))
    return places


def _stripes(line: Sequence[Point]) -> list[list[Point]]:
    places = _spaced(line, 2 * min(100, round(_length(line) / STRIPE / 2)) + 1)
    reach = BANNER_WIDTH / 2 / math.sin(math.radians(60))
    stripes = []
    for near, far in zip(places[::2], places[1::2], strict=True):
        corners = ((near, reach), (far, reach), (far, -reach), (near, -reach))
        stripes.append([towards(at, angle + 60, side) for (at, angle), side in corners])
    return stripes


def _paint_block(canvas: Canvas, at: Point, angle: float) -> None:
    def square(side: float) -> list[Point]:
        return [towards(at, angle + 45 + 90 * i, side / math.sqrt(2)) for i in range(4)]

    canvas.polygon(
        square(BLOCK_SIDE), fill=BLOCK, stroke=palette.INK, width=1.5, rounding=3, shadow=2
    )
    canvas.polygon(square(BLOCK_SIDE * 0.62), fill=palette.lighter(BLOCK, 0.45), rounding=2)
