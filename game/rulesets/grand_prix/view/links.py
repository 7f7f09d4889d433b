"""Ladders, slides and arrows, from a token to where it leads."""

import math
from itertools import pairwise

from game.api import Canvas, PathLayout, Point, Track, geometry, palette
from game.rulesets.grand_prix.squares import destination

WOOD, CHUTE = "#d99a4e", "#e2483d"
# How far it stops short of the middle of a square, so that the number can still be read.
CLEARANCE = 17
STEP = 4
# Shares of its length by which it may bow to the left.
BOWS = (0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8)


def link_line(layout: PathLayout, start: int, end: int) -> list[Point]:
    """Evenly spaced points. It bows as little as it takes to keep off other squares."""
    ends = layout.point(start), layout.point(end)
    points = (layout.point(at) for at in layout.squares if at not in (start, end))
    others = [at for at in points if math.dist(at, ends[0]) < math.dist(*ends) + 2 * CLEARANCE]

    def awkwardness(bow: float) -> float:
        line = _bowed(*ends, bow, 24)
        covered = sum(max(0, 34 - min(math.dist(at, p) for p in line)) for at in others)
        outside = sum(not layout.bounds.inset(12).contains(point) for point in line)
        return covered + 30 * abs(bow) + 100 * outside

    line = _bowed(*ends, min(BOWS, key=awkwardness), 200)
    even, travelled = [line[0]], 0.0
    for a, b in pairwise(line):
        length = math.dist(a, b)
        while len(even) * STEP < travelled + length:
            even.append(geometry.between(a, b, (len(even) * STEP - travelled) / length))
        travelled += length
    return [*even, line[-1]]


def _bowed(start: Point, end: Point, bow: float, steps: int) -> list[Point]:
    left, between = geometry.bearing(start, end) + 90, geometry.between
    pull = geometry.towards(between(start, end, 0.5), left, bow * math.dist(start, end))
    shares = (step / steps for step in range(steps + 1))
    return [between(between(start, pull, s), between(pull, end, s), s) for s in shares]


def paint_links(canvas: Canvas, track: Track) -> None:
    painters = {"ladder": _ladder, "slide": _slide, "arrow": _arrow}
    for token in track.tokens:
        traits = token.template.traits
        if (end := destination(track.layout, token.at, traits)) != token.at:
            short = CLEARANCE // STEP
            if len(line := link_line(track.layout, token.at, end)[short:-short]) > 2:
                painters[traits.get("link", "arrow")](canvas, line)


def _beside(line: list[Point], aside: float) -> list[Point]:
    headings = [geometry.bearing(a, b) for a, b in pairwise(line)]
    pairs = zip(line, [*headings, headings[-1]], strict=True)
    return [geometry.towards(point, heading + 90, aside) for point, heading in pairs]


def _shadow(canvas: Canvas, lines: list[list[Point]], width: float) -> None:
    moved = ([(x + 2, y - 3) for x, y in line] for line in lines)
    canvas.lines(moved, stroke="#00000038", width=width, blur=1.5)


def _ladder(canvas: Canvas, line: list[Point]) -> None:
    rails = [_beside(line, -9), _beside(line, 9)]
    rungs = [list(ends) for ends in zip(*rails, strict=True)][2:-1:3]
    _shadow(canvas, rails + rungs, 5)
    for parts, width, colour in ((rungs, 3, palette.lighter(WOOD, 0.35)), (rails, 4, WOOD)):
        canvas.lines(parts, stroke=palette.INK, width=width + 2.2)
        canvas.lines(parts, stroke=colour, width=width)


def _slide(canvas: Canvas, line: list[Point]) -> None:
    line = line[: max(3, len(line) - 2)]  # for its round end
    _shadow(canvas, [line[:-1]], 22)
    for colour, width in ((palette.INK, 21), (CHUTE, 18.5), (palette.GOLD, 10)):
        canvas.line(line[:-1], stroke=colour, width=width)
    left, right = _beside(line, 3.2), _beside(line, -3.2)
    chevrons = [[left[i], line[i + 1], right[i]] for i in range(2, len(line) - 2, 4)]
    canvas.lines(chevrons, stroke=palette.darker(CHUTE, 0.15), width=1.8)


def _arrow(canvas: Canvas, line: list[Point]) -> None:
    canvas.line(line[:-2], stroke=palette.INK, width=6.5, dash=(7, 9))
    canvas.line(line[:-2], stroke=palette.WHITE, width=4, dash=(7, 9))
    heading = geometry.bearing(line[-3], line[-1])
    barbs = (geometry.towards(line[-1], heading + turn, 15) for turn in (150, -150))
    canvas.polygon([line[-1], *barbs], fill=palette.WHITE, stroke=palette.INK, width=1.5)
