"""Moves things out of each other, as little as will do."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.engine.geometry import Point, bearing, towards
from game.engine.outline import Outline, crossing
from game.engine.physics.moving.jointed import Jointed
from game.engine.physics.moving.loose import Loose
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.moving.space import can_meet
from game.engine.physics.moving.stage import Shape, Stage

# Things that overlap by less than this, in millimetres, only touch.
TOLERANCE = 5e-4
# What is moved clear of a curved banner's straight pieces must be clear of the curve too.
MARGIN = 0.03
DIRECTIONS = 24


def separate(stage: Stage, rigs: Sequence[Rig], suspects: Sequence[Rig]) -> list[Rig]:
    """Moves the suspects that overlap something, and returns them. Loose ones give way first."""
    fixed = [shape for cluster in stage.fixed for shape in cluster.shapes]
    moved = []
    for rig in sorted(suspects, key=lambda rig: (isinstance(rig, Jointed), rig.group.mass)):
        if rig.motor or not rig.solid:
            continue
        others = _obstacles(rig, fixed, rigs)
        if blocker := _blocker(rig, others, -TOLERANCE):
            pose = (rig.x, rig.y, rig.turn)
            if isinstance(rig, Loose):
                _slide_clear(rig, others, blocker, stage.size)
            elif isinstance(rig, Jointed):
                _swing_clear(rig, others)
            if pose != (rig.x, rig.y, rig.turn):
                moved.append(rig)
    return moved


def _obstacles(rig: Rig, fixed: list[Shape], rigs: Sequence[Rig]) -> list[Outline]:
    own = rig.pieces[0].shape
    pieces = (piece for other in rigs for piece in other.pieces)
    return [
        *(shape.outline for shape in fixed if shape.name not in rig.group.mounts),
        *(piece.outline for piece in pieces if can_meet(rig, own, piece.rig, piece.shape)),
    ]


def _blocker(rig: Rig, others: list[Outline], room: float) -> Outline | None:
    for piece in rig.pieces:
        if other := piece.outline.first_within(others, room):
            return other
    return None


def _slide_clear(rig: Loose, others: list[Outline], blocker: Outline, size: Point) -> None:
    """It is lifted over nothing, unless there is no room where it is."""
    start = (rig.x, rig.y)
    away = bearing(blocker.nearest(start), start)
    walls = [side for other in others if other.distance(start) > 0 for side in other.sides()]

    def in_sight(spot: Point) -> bool:
        return all(crossing(start, spot, *wall) is None for wall in walls)

    searches: list[tuple[float, Callable[[Point], bool]]]
    searches = [(10 * rig.reach + blocker.reach, in_sight), (math.hypot(*size), lambda spot: True)]
    for reach, allowed in searches:
        for distance in _distances(reach):
            for turn in range(DIRECTIONS):
                angle = away + 360 / DIRECTIONS * ((turn + 1) // 2) * (-1) ** turn
                rig.x, rig.y = spot = towards(start, angle, distance)
                if not (0 <= rig.x <= size[0] and 0 <= rig.y <= size[1]):
                    continue
                if _blocker(rig, [blocker], MARGIN):
                    continue
                if other := _blocker(rig, others, -TOLERANCE):
                    blocker = other if other.within(rig.pieces[0].outline, -1) else blocker
                elif allowed(spot):
                    return
    rig.x, rig.y = start


def _swing_clear(rig: Jointed, others: list[Outline]) -> None:
    start, (least, most) = rig.travel, rig.limits
    lever = rig.reach if rig.hinged else 1
    for distance in _distances(min(most - least, math.pi if rig.hinged else math.inf) * lever):
        for travel in (start + distance / lever, start - distance / lever):
            rig.set_travel(max(least, min(most, travel)))
            if not _blocker(rig, others, -TOLERANCE):
                return
    rig.set_travel(start)


def _distances(reach: float) -> Iterator[float]:
    distance = 2 * MARGIN
    while distance < reach:
        yield distance
        distance = max(distance * 1.2, min(2 * distance, distance + 1))
    yield reach
