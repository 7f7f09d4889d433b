"""Pointy-top hexes as `(column, row)` from the top left, with odd rows shifted right."""

import math

from game.engine.geometry import Point, towards
from game.formats.kinds.tokens import Side

Hex = tuple[int, int]
Edge = tuple[Hex, Side]

SIDES: tuple[Side, ...] = ("e", "se", "sw", "w", "nw", "ne")
"""Clockwise."""
HEX_WIDTH = 24.0
"""Millimetres from side to side, and so between the middles of neighbours."""
HEX_RADIUS = HEX_WIDTH / math.sqrt(3)
ROW_HEIGHT = 1.5 * HEX_RADIUS

_INDEX = {side: index for index, side in enumerate(SIDES)}
# Steps in slanted columns, in which each side is the same step on every row.
_STEPS = dict(zip(SIDES, ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)), strict=True))


def turned(side: Side, steps: int) -> Side:
    """The side that many sixths of a turn clockwise, which is to a driver's right."""
    return SIDES[(_INDEX[side] + steps) % 6]


def opposite(side: Side) -> Side:
    return turned(side, 3)


def turns_between(start: Side, end: Side) -> int:
    """The shorter turn in sixths, from -2 to 3. Clockwise is positive."""
    return (_INDEX[end] - _INDEX[start] + 2) % 6 - 2


def angle_of(side: Side) -> float:
    """Degrees counter-clockwise from east."""
    return -60.0 * _INDEX[side] % 360


def neighbour(at: Hex, side: Side, steps: int = 1) -> Hex:
    across, down = _STEPS[side]
    row = at[1] + down * steps
    return (at[0] - (at[1] >> 1) + across * steps + (row >> 1), row)


def neighbours(at: Hex) -> list[Hex]:
    """In the order of `SIDES`."""
    return [neighbour(at, side) for side in SIDES]


def covered(at: Hex, side: Side | None) -> tuple[Hex, ...]:
    """The hexes under a token: a car's back, then its front."""
    return (at,) if side is None else (at, neighbour(at, side))


def distance(start: Hex, end: Hex) -> int:
    down = end[1] - start[1]
    across = end[0] - (end[1] >> 1) - start[0] + (start[1] >> 1)
    return max(abs(across), abs(down), abs(across + down))


def within(at: Hex, reach: int) -> list[Hex]:
    """Every hex no more than `reach` away, `at` included."""
    rows = range(at[1] - reach, at[1] + reach + 1)
    columns = range(at[0] - reach, at[0] + reach + 1)
    return [(c, r) for r in rows for c in columns if distance(at, (c, r)) <= reach]


def side_towards(start: Hex, end: Hex) -> Side | None:
    """The side through which a straight line from `start` reaches `end`, if one does."""
    steps = distance(start, end)
    return next((side for side in SIDES if steps and neighbour(start, side, steps) == end), None)


def hexes_between(start: Hex, end: Hex) -> list[Hex] | None:
    """The straight line between two hexes, less its ends. None if they are not in line."""
    side = side_towards(start, end)
    if side is None:
        return None
    return [neighbour(start, side, steps) for steps in range(1, distance(start, end))]


def centre_of(at: Hex) -> Point:
    """In millimetres, y up. The first hex is at the origin, so the rows below have negative y."""
    return ((at[0] + (at[1] & 1) / 2) * HEX_WIDTH, -at[1] * ROW_HEIGHT)


def hex_at(point: Point) -> Hex:
    above = math.floor(-point[1] / ROW_HEIGHT)
    near = [(round(point[0] / HEX_WIDTH - (row & 1) / 2), row) for row in (above, above + 1)]
    return min(near, key=lambda at: math.dist(centre_of(at), point))


def edge_ends(at: Hex, side: Side) -> tuple[Point, Point]:
    """The two corners of a side, clockwise."""
    centre, angle = centre_of(at), angle_of(side)
    return towards(centre, angle + 30, HEX_RADIUS), towards(centre, angle - 30, HEX_RADIUS)


def corners_of(at: Hex, scale: float = 1) -> list[Point]:
    return [towards(centre_of(at), angle_of(side) + 30, HEX_RADIUS * scale) for side in SIDES]
