"""The geometry of moving a car a little: a step, or a swing of one end about the other."""

from collections.abc import Container
from typing import NamedTuple

from game.api.hex import Hex, neighbour
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.model.pose import Pose, side_between


class Displacement(NamedTuple):
    poses: tuple[Pose, ...]
    """After the step, or after each sixth of a turn."""
    blocked_at: Hex | None = None
    by_wall: bool = False


def straight_step(board: Board, pose: Pose, backwards: bool) -> Displacement:
    """Blocked only by barriers."""
    end, way = pose.leading(backwards)
    at = neighbour(end, way)
    by_wall = (end, way) in board.walls or (pose.other_end(end), way) in board.walls
    blocked = by_wall or at not in board.open
    return Displacement((pose.ahead(-1 if backwards else 1),), at if blocked else None, by_wall)


def swing(board: Board, cars: Container[Hex], pose: Pose, end: Hex, sixths: int) -> Displacement:
    """Swing `end` by one sixth: clockwise for 1, the other way for -1."""
    pivot = pose.other_end(end)
    after = pose.swung(end, sixths)
    to = after.other_end(pivot)
    by_wall = (end, side_between(end, to)) in board.walls
    by_wall = by_wall or (to in board.open and not board.holds(after))
    blocked = by_wall or to not in board.open or to in cars
    return Displacement((after,), to if blocked else None, by_wall)


def swing_over_jump(board: Board, cars: Container[Hex], pose: Pose) -> Displacement | None:
    """The shortest way to bring the rest of a car over a jump. None if it is not halfway off."""
    pivot = board.crossed_end(pose)
    if pivot is None:
        return None
    ways = [_swing_clear(board, cars, pose, pivot, sixths) for sixths in (-1, 1)]
    return min(ways, key=lambda way: (len(way.poses), way.blocked_at is not None))


def _swing_clear(
    board: Board, cars: Container[Hex], pose: Pose, pivot: Hex, sixths: int
) -> Displacement:
    swings: list[Displacement] = []
    while board.crossed_end(pose) == pivot and len(swings) < 5:
        swings.append(swing(board, cars, pose, pose.other_end(pivot), sixths))
        pose = swings[-1].poses[0]
    blocked = next((each for each in swings if each.blocked_at is not None), swings[0])
    return blocked._replace(poses=tuple(each.poses[0] for each in swings))
