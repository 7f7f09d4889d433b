"""Finds the shortest lap of a Joyride track, to compare one way round with another."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game.api import Side, Track
from game.api.hex import Hex
from game.rulesets.joyride.board import Board, board_of
from game.rulesets.joyride.course import grid_places
from game.rulesets.joyride.pose import Pose

# A car in gear 2 steers twice in about four hexes, and a faster one less often.
HEXES_BETWEEN_STEERS = 2


class _Progress(NamedTuple):
    pose: Pose
    gates: int
    straight: int


class Lap(NamedTuple):
    poses: list[Pose]

    @property
    def length(self) -> int:
        return len(self.poses) - 1

    def touching(self, hexes: Collection[Hex]) -> int:
        """How many of these hexes the car drives over."""
        return len({at for pose in self.poses for at in pose.hexes if at in hexes})


def changed_board(
    track: Track, *, without: Collection[str] = (), lava: Iterable[tuple[Hex, Side]] = ()
) -> Board:
    """The board with the nodes of these names gone, and these lava tiles added."""
    scene = track.scene()
    for name in without:
        scene.remove(name)
    for at, side in lava:
        scene.add(track.node(track.rules.lava_token, at, side=side))
    return board_of(track, scene)


def shortest_lap(board: Board, avoid: Collection[Hex] = ()) -> Lap | None:
    """From the grid through every gate, in the fewest hexes. None if there is no way."""
    gates = board.course.gates
    starts = [_Progress(pose, 0, 0) for pose in grid_places(board.track)]
    came_from: dict[_Progress, _Progress | None] = dict.fromkeys(starts)
    queue = deque(starts)
    while queue:
        now = queue.popleft()
        if now.gates == len(gates):
            return Lap(list(_back_from(now, came_from))[::-1])
        for after in _next_hexes(board, now):
            if after not in came_from and not any(at in avoid for at in after.pose.hexes):
                came_from[after] = now
                queue.append(after)
    return None


def _next_hexes(board: Board, now: _Progress) -> Iterator[_Progress]:
    gates = board.course.gates
    for sixths in (0, -1, 1) if now.straight >= HEXES_BETWEEN_STEERS else (0,):
        aimed = now.pose.steered(sixths)
        if sixths and not (board.lets_steer(now.pose, sixths) and board.is_level(*now.pose.hexes)):
            continue
        if board.stops(aimed.front, aimed.facing):
            continue
        moved, taken = aimed.ahead(1), now.gates
        for before, after in ((now.pose, aimed), (aimed, moved)):
            taken += taken < len(gates) and gates[taken].taken_by(before, after)
        yield _Progress(moved, taken, 1 if sixths else min(now.straight + 1, HEXES_BETWEEN_STEERS))


def _back_from(last: _Progress, came_from: dict[_Progress, _Progress | None]) -> Iterator[Pose]:
    step: _Progress | None = last
    while step:
        yield step.pose
        step = came_from[step]
