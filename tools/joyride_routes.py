"""Finds the shortest lap of a Joyride track, to compare one way round with another."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.api import Side, Track
from game.api.hex import Hex
from game.rulesets.joyride.model.board import Board, board_of
from game.rulesets.joyride.model.course import grid_places
from game.rulesets.joyride.model.pose import Pose

# A car in gear 2 steers twice in about four hexes, and a faster one less often.
HEXES_BETWEEN_STEERS = 2

Figure = tuple[str, str]


class NoWay(Exception):
    """No lap keeps off the hexes that were to be avoided."""


class _Progress(NamedTuple):
    pose: Pose
    gates: int
    straight: int


class Lap(NamedTuple):
    poses: list[Pose]

    @property
    def length(self) -> int:
        return len(self.poses) - 1

    @property
    def steers(self) -> list[int]:
        """How far into the lap each steer comes."""
        pairs = enumerate(pairwise(self.poses))
        return [index for index, (before, after) in pairs if before.facing != after.facing]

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


def shortest_lap(board: Board, avoid: Collection[Hex] = ()) -> Lap:
    """From the grid through every gate, in the fewest hexes and then the fewest steers."""
    came_from: dict[_Progress, _Progress | None] = {}
    steers = {_Progress(pose, 0, 0): 0 for pose in grid_places(board.track)}
    came_from.update(dict.fromkeys(steers))
    while steers:
        further: dict[_Progress, int] = {}
        for now in sorted(steers, key=steers.__getitem__):
            if now.gates == len(board.course.gates):
                return Lap(list(_back_from(now, came_from))[::-1])
            for after in _next_hexes(board, now):
                count = steers[now] + (after.pose.facing != now.pose.facing)
                is_better = after not in came_from or count < further.get(after, 0)
                if is_better and not any(at in avoid for at in after.pose.hexes):
                    came_from[after], further[after] = now, count
        steers = further
    raise NoWay


def _next_hexes(board: Board, now: _Progress) -> Iterator[_Progress]:
    gates = board.course.gates
    for sixths in (0, -1, 1) if now.straight >= HEXES_BETWEEN_STEERS else (0,):
        aimed = now.pose.steered(sixths)
        if sixths and not (board.lets_steer(now.pose, sixths) and board.is_level(*now.pose.hexes)):
            continue
        moved, taken = aimed.ahead(1), now.gates
        if moved in board.walls or moved.front not in board.open:
            continue
        for before, after in ((now.pose, aimed), (aimed, moved)):
            taken += taken < len(gates) and gates[taken].taken_by(before, after)
        yield _Progress(moved, taken, 1 if sixths else min(now.straight + 1, HEXES_BETWEEN_STEERS))


def _back_from(last: _Progress, came_from: dict[_Progress, _Progress | None]) -> Iterator[Pose]:
    step: _Progress | None = last
    while step:
        yield step.pose
        step = came_from[step]
