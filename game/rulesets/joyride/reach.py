"""Whether a lone car can get from here to there at all."""

from collections.abc import Iterable
from heapq import heappop, heappush

from game.rulesets.joyride.board import Board, first_board
from game.rulesets.joyride.routes import Ways, routes_of


def leads_to_gate(board: Board, index: int, gate: int) -> bool:
    """The first board's costs guide the search, so a changed one needs no tables of its own."""
    routes, known = routes_of(board), board.derived(_known_to_lead)[gate]
    guide = routes_of(first_board(board.track)).field(gate)
    came_from, queue = {index: -1}, [(0.0, index)]
    while queue:
        at = heappop(queue)[1]
        if at in known:
            while (at := came_from[at]) >= 0:
                known.add(at)
            return True
        for to, _ in routes.ways_from(at):
            if to not in came_from:
                came_from[to] = at
                heappush(queue, (0.0 if to in known else guide[to], to))
    return False


def leading_to_gate(board: Board, gate: int) -> set[int]:
    return closure(board.derived(_known_to_lead)[gate], routes_of(board).ways_back)


def closure(poses: Iterable[int], ways: Ways) -> set[int]:
    found = set(poses)
    frontier = found
    while frontier:
        frontier = {to for index in frontier for to, _ in ways[index]} - found
        found |= frontier
    return found


def _known_to_lead(board: Board) -> list[set[int]]:
    """For each gate, some of the poses that lead to it."""
    crossings = map(routes_of(board).crossings, board.course.gates)
    return [{index for index, _, _ in each} for each in crossings]
