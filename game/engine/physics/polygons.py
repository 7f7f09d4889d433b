"""Cuts an outline into convex pieces, which alone pymunk collides, and weighs it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.engine.geometry import Point
from game.engine.outline import Outline

Corners = Sequence[Point]


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@lru_cache(maxsize=256)
def convex_pieces(corners: tuple[Point, ...]) -> list[Corners]:
    """The outline itself if it is convex; else triangles, by clipping ears."""
    if len(corners) < 4:
        return [corners]
    ring = list(corners)
    if sum(_turn((0, 0), ring[i - 1], ring[i]) for i in range(len(ring))) < 0:
        ring.reverse()
    pieces: list[Corners] = []
    while True:
        bends = [(ring[i - 2], ring[i - 1], ring[i]) for i in range(len(ring))]
        dents = [b for a, b, c in bends if _turn(a, b, c) < -1e-9]
        ear = next((bend for bend in bends if dents and _is_ear(*bend, ring)), None)
        if ear is None:
            return [*pieces, ring]
        pieces.append(ear)
        ring.remove(ear[1])


def _is_ear(a: Point, b: Point, c: Point, ring: Corners) -> bool:
    others = (point for point in ring if point not in (a, b, c))
    return _turn(a, b, c) > 1e-9 and not any(
        min(_turn(a, b, p), _turn(b, c, p), _turn(c, a, p)) >= -1e-9 for p in others
    )


def balance(outline: Outline) -> tuple[Point, float]:
    """Its centre of mass, on the table, and its moment of inertia about that for a mass of 1."""
    if not outline.edges:
        return outline.at, outline.radius**2 / 2
    area = x = y = moment = 0.0
    for index, (bx, by) in enumerate(outline.corners):
        ax, ay = outline.corners[index - 1]
        share = ax * by - ay * bx
        area, x, y = area + share, x + share * (ax + bx), y + share * (ay + by)
        moment += share * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by)
    x, y = x / (3 * area), y / (3 * area)
    return (outline.x + x, outline.y + y), moment / (6 * area) - x * x - y * y


def depth(outline: Outline) -> float:
    """About how far it is from its surface to its core: a disc's radius, and 0 for a line."""
    corners = outline.corners
    if len(corners) < 3:
        return outline.radius
    area = sum(_turn((0, 0), corners[i - 1], corners[i]) for i in range(len(corners))) / 2
    return outline.radius + abs(area) / math.fsum(edge.length for edge in outline.edges)
