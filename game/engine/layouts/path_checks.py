"""What makes a road hard to read."""

from collections.abc import Mapping, Sequence

from game.engine.geometry import Point
from game.engine.layouts.path_forks import Fork
from game.engine.layouts.path_road import ROAD_WIDTH, SQUARE, Nearby, Road
from game.formats.problems import Problems

SHORTEST_SQUARE = 0.7 * SQUARE


def fork_fault(
    fork: Fork, last: int, numbers: range, taken: Sequence[range]
) -> tuple[str, str] | None:
    """The key that makes a fork unusable, and why. `last` is the last square before the line."""
    for key, square in (("from", fork.start), ("to", fork.end)):
        if not 1 <= square <= last:
            return key, f"a fork cannot end on square {square}; use a square from 1 to {last}"
    if fork.end <= fork.start:
        return "to", f"a fork must join further on than square {fork.start}, where it leaves"
    for other in taken:
        if numbers[0] <= other[-1] and other[0] <= numbers[-1]:
            free = (max(each[-1] for each in taken) // 100 + 1) * 100 + 1
            twice = max(numbers[0], other[0])
            return "first", f'two squares have the number {twice}; give this fork "first: {free}"'
    return None


def check_room(fork: Fork, road: Road, problems: Problems) -> bool:
    """True if its squares fit."""
    if road.pitch >= SHORTEST_SQUARE:
        return True
    room = max(1, round(road.pitch * fork.squares / SQUARE))
    message = f"this fork has room for about {room} of its {fork.squares} squares"
    advice = "widen its route" if fork.route else 'give it a "route"'
    problems.warning(fork.place("squares"), f"{message}; use fewer, or {advice}")
    return False


def first_overlap(
    points: Mapping[int, Point], joined: set[tuple[int, int]]
) -> tuple[int, int] | None:
    """Two squares that lie on each other. Neighbours, and those that are `joined`, may touch."""
    squares, nearby = list(points), Nearby(list(points.values()))
    for late, square in enumerate(squares):
        for early in sorted(nearby(points[square], ROAD_WIDTH * 0.9)):
            other = squares[early]
            if early < late and abs(square - other) > 2 and (other, square) not in joined:
                return other, square
    return None
