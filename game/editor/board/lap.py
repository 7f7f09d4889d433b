"""Which way cars go at a point of a table, so that a booster or a ramp can face it."""

import math
from itertools import pairwise

from game.art.boards.course import Gate
from game.art.boards.table.lane import lane_through
from game.editor.board.things import Things
from game.engine.geometry import Point, bearing
from game.engine.layouts.table import TableLayout


def way_at(things: Things, point: Point) -> float | None:
    """In degrees. None where the start and the gates make no lap."""
    if not isinstance(layout := things.layout, TableLayout):
        return None
    lines = [each for each in things.all if each.field.is_line and "facing" in each.field.parts]
    lines.sort(key=lambda line: line.field.many)  # the start comes first
    facings = (line.part("facing") for line in lines)
    gates = tuple(
        Gate((line.points[0], line.points[-1]), facing if isinstance(facing, int | float) else None)
        for line, facing in zip(lines, facings, strict=True)
    )
    walls = tuple(tuple(banner.points()) for banner in layout.map.banners)
    if (lane := lane_through(layout.top, walls, gates)) is None:
        return None
    steps = pairwise([*lane.middle, lane.middle[0]])
    return bearing(*min(steps, key=lambda step: math.dist(step[0], point)))
