"""Whether a lone car can get from here to there at all."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from game.rulesets.joyride.model.board import Board, first_board
from game.rulesets.joyride.movement.routes import Routes, routes_of

UNNAMED = -1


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
    back = routes_of(board).ways_back
    return _closure(board.derived(_known_to_lead)[gate], lambda at: (to for to, _ in back[at]))


class Regions:
    """Poses grouped so that a car can drive from any pose of a region to any other, and back.
    Only at a jump or a fragile barrier does a move lead one way."""

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._names = [UNNAMED] * len(routes.beside)
        self._exits: dict[int, set[int]] = {}
        """The poses that each region's one-way moves lead to."""
        self._next: dict[int, set[int]] = {}
        self._by_jumps = routes.touching(at for at, _ in routes.board.jumps)

    def of(self, index: int) -> int:
        """The region of a pose, named after the first of its poses that was asked for."""
        if self._names[index] == UNNAMED:
            self._flood(index)
        return self._names[index]

    def reached_from(self, poses: Iterable[int]) -> set[int]:
        return _closure(map(self.of, poses), self._next_to)

    def _next_to(self, region: int) -> set[int]:
        if region not in self._next:
            self._next[region] = set(map(self.of, self._exits[region]))
        return self._next[region]

    def _flood(self, name: int) -> None:
        routes, names, frontier = self._routes, self._names, [name]
        names[name], exits = name, self._exits.setdefault(name, set())
        while frontier:
            index = frontier.pop()
            for to in self._there_and_back(index):
                if names[to] == UNNAMED:
                    names[to] = name
                    frontier.append(to)
            if index in self._by_jumps:
                exits.update(to for to, _ in routes.ways_from(index))
            elif routes.beside[index] in routes.fragile:
                exits.update(to for n in (-1, 1) if (to := routes.steered(index, n)) >= 0)

    def _there_and_back(self, index: int) -> list[int]:
        """The steps and steers from a pose that can be undone."""
        routes, side = self._routes, index % 6
        through, jumps, found = routes.through, routes.jumps, []
        if through[index] < 0 or index in jumps:
            return []
        ahead, behind = through[index] * 6 + side, index - side + (side + 3) % 6
        if through[ahead] >= 0 and ahead not in jumps:
            found.append(ahead)
        if through[behind] >= 0 and behind not in jumps:
            found.append(through[behind] * 6 + side)
        if through[index] not in routes.fragile:
            found += [to for sixths in (-1, 1) if (to := routes.steered(index, sixths)) >= 0]
        return found


def _closure(first: Iterable[int], next_to: Callable[[int], Iterable[int]]) -> set[int]:
    found = set(first)
    frontier = found
    while frontier:
        frontier = {to for each in frontier for to in next_to(each)} - found
        found |= frontier
    return found


def _known_to_lead(board: Board) -> list[set[int]]:
    """For each gate, some of the poses that lead to it."""
    crossings = map(routes_of(board).crossings, board.course.gates)
    return [{index for index, _, _ in each} for each in crossings]
