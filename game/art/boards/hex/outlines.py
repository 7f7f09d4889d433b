"""Turns sets of hexes into smooth outlines."""

import math
from collections.abc import Collection, Iterator
from itertools import pairwise

from game.engine.geometry import Point, bearing, between, towards
from game.engine.layouts.hex_grid import SIDES, Hex, centre_of, neighbour, neighbours, turned

Loop = list[Point]
"""A closed outline, with its inside on the right. It has two points for each hex's edge."""


def clumps(hexes: Collection[Hex]) -> Iterator[set[Hex]]:
    """The groups of hexes that touch."""
    left = set(hexes)
    for seed in sorted(hexes):
        if seed not in left:
            continue
        left.remove(seed)
        clump = [seed]
        for at in clump:
            found = left.intersection(neighbours(at))
            left -= found
            clump += found
        yield set(clump)


def outlines(hexes: Collection[Hex], wobble: float = 1) -> list[Loop]:
    """Loops through the middles of the outer edges, so that a row of hexes has a straight side."""
    edges = [(at, side) for at in sorted(hexes) for side in SIDES]
    edges = [edge for edge in edges if neighbour(*edge) not in hexes]
    left, loops = set(edges), []
    for at, side in edges:
        points = []
        while (at, side) in left:
            left.remove((at, side))
            points.append(between(centre_of(at), centre_of(neighbour(at, side)), 0.5))
            ahead = neighbour(at, turned(side, 1))
            at, side = (ahead, turned(side, -1)) if ahead in hexes else (at, turned(side, 1))
        if points:
            loops.append([_strayed(point, wobble) for point in _rounded(points)])
    return loops


def softened(loop: Loop) -> Loop:
    """With its corners worn round, for an outline that marks no edge of the road."""
    for _ in range(4):
        loop = [between(point, between(a, b, 0.5), 0.7) for a, point, b in _in_threes(loop)]
    return loop


def inside(loop: Loop, depth: float) -> Loop:
    """The loop moved inwards, or outwards for a negative depth."""
    return [towards(point, bearing(a, b) - 90, depth) for a, point, b in _in_threes(loop)]


def spaced(loop: Loop, count: int) -> list[Point]:
    """So many points along each hex's edge. They do not depend on where the loop starts."""
    edges = list(_in_threes(loop))[1::2]
    shares = [2 * index / count for index in range(count)]
    return [
        between(start, middle, share) if share < 1 else between(middle, end, share - 1)
        for start, middle, end in edges
        for share in shares
    ]


def sides_of(loop: Loop) -> Iterator[tuple[Point, Point]]:
    return pairwise([*loop, loop[0]])


def _in_threes(loop: Loop) -> Iterator[tuple[Point, Point, Point]]:
    return zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)


def _rounded(loop: Loop) -> Loop:
    return [between(start, end, share) for start, end in sides_of(loop) for share in (0.25, 0.75)]


def _strayed(point: Point, reach: float) -> Point:
    """The drift depends on the place alone, so that outlines which meet stay together."""
    x, y = point
    across = math.sin(y / 9 + x / 31) + math.sin(x / 13 - y / 23)
    up = math.sin(x / 11 + y / 29) + math.sin(y / 14 - x / 19)
    return (x + across * reach * 0.6, y + up * reach * 0.6)
