"""Finds a road to print on a table whose banners enclose none: a lap through its gates."""

import heapq
import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from game.art.boards.course import Gate, discs_along
from game.art.boards.scenery import Room
from game.engine.geometry import Point, Rect, bearing, between, towards, turn_between

Cell = tuple[int, int]
CELLS = 2600
# Half of its width, in millimetres.
WIDEST, NARROWEST = 135, 22
STEP = 12
_MOVES = [(move, math.hypot(*move)) for move in product((-1, 0, 1), repeat=2) if any(move)]


class Lane(NamedTuple):
    middle: list[Point]
    edges: list[list[Point]]


@lru_cache(maxsize=8)
def lane_through(
    top: Rect, walls: tuple[Sequence[Point], ...], gates: tuple[Gate, ...]
) -> Lane | None:
    """None if the gates make no lap that a road could follow."""
    if len(gates) < 2 or not isinstance(gates[0].facing, int | float):
        return None
    from_walls = Room(discs_along(walls, 0), WIDEST + 20)

    def room(at: Point) -> float:
        edge = min(at[0], top.width - at[0], at[1], top.height - at[1]) - 16
        return min(from_walls(at), edge)

    if (route := _Grid(top, room, gates).lap()) is None:
        return None
    middle = _relaxed(_evened(route), 70)
    if len(middle) < 12 or min(map(room, middle)) < NARROWEST / 2:
        return None
    half = min(WIDEST, max(NARROWEST, sorted(map(room, middle))[len(middle) // 6]))
    edges, from_middle = [], Room(((at, 0) for at in middle), half)
    for side in (90, -90):
        pairs = zip(middle, [*middle[1:], middle[0]], strict=True)
        edge = [towards(between(a, b, 0.5), bearing(a, b) + side, half) for a, b in pairs]
        # Inside a tight bend the edge would loop back over the road.
        if len(edge := [at for at in edge if from_middle(at) > half - 1.5]) > 2:
            edges.append(_relaxed(_evened(edge), 2))
    # A lap that crosses itself has no inside.
    turned = sum(
        turn_between(bearing(a, b), bearing(b, c))
        for (a, b), (_, c) in pairwise(pairwise([*middle, *middle[:2]]))
    )
    return Lane(middle, edges) if edges and abs(abs(turned) - 360) < 90 else None


class _Grid:
    """Gates are walls in it, so that a lap passes each just once."""

    def __init__(self, top: Rect, room: Callable[[Point], float], gates: Sequence[Gate]) -> None:
        self.size, self.gates = max(12, math.sqrt(top.width * top.height / CELLS)), gates
        from_gates = Room(discs_along((gate.ends for gate in gates), 0, 8), self.size)
        self.costs: dict[Cell, float] = {}
        for cell in product(range(int(top.width / self.size)), range(int(top.height / self.size))):
            at = self._middle(cell)
            if min(free := room(at), from_gates(at)) > self.size * 0.75:
                self.costs[cell] = 1 + 30 * max(0, 1 - free / (WIDEST + 20)) ** 2

    def _middle(self, cell: Cell) -> Point:
        return (cell[0] + 0.5) * self.size, (cell[1] + 0.5) * self.size

    def _doors(self, gate: Gate) -> dict[Cell, Cell]:
        """The cells that face each other across a gate, both ways round."""
        across = bearing(*gate.ends) + 90
        # As near to its middle as there is room.
        for step in sorted(range(2, 19), key=lambda step: abs(step - 10)):
            at = between(*gate.ends, step / 20)
            ends = (towards(at, across, side * 1.5 * self.size) for side in (-1, 1))
            one, other = ((int(x // self.size), int(y // self.size)) for x, y in ends)
            if one in self.costs and other in self.costs:
                return {one: other, other: one}
        return {}

    def lap(self) -> list[Point] | None:
        start, *others = self.gates
        ahead = [
            (behind, cell)
            for behind, cell in self._doors(start).items()
            if abs(turn_between(bearing(behind, cell), start.facing or 0)) < 90
        ]
        if not ahead:
            return None
        last, first = ahead[0]
        route = [first]
        for doors in (*map(self._doors, others), {last: first}):
            if (leg := self._leg(route[-1], doors)) is None:
                return None
            route += [*leg[1:], doors[leg[-1]]]
        return [self._middle(cell) for cell in route[:-1]]

    def _leg(self, start: Cell, goals: dict[Cell, Cell]) -> list[Cell] | None:
        queue: list[tuple[float, Cell, Cell]] = [(0, start, start)]
        came_from: dict[Cell, Cell] = {}
        while queue:
            cost, cell, before = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            if cell in goals:
                leg = [cell]
                while leg[-1] != start:
                    leg.append(came_from[leg[-1]])
                return leg[::-1]
            for (right, up), length in _MOVES:
                if (
                    near := (cell[0] + right, cell[1] + up)
                ) in self.costs and near not in came_from:
                    heapq.heappush(queue, (cost + length * self.costs[near], near, cell))
        return None


def _evened(loop: list[Point]) -> list[Point]:
    even, ahead = [], 0.0
    for start, end in pairwise([*loop, loop[0]]):
        length = math.dist(start, end)
        while ahead < length:
            even.append(between(start, end, ahead / length))
            ahead += STEP
        ahead -= length
    return even


def _relaxed(loop: list[Point], passes: int) -> list[Point]:
    for _ in range(passes if loop else 0):
        threes = zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)
        loop = [between(at, between(a, b, 0.5), 0.6) for a, at, b in threes]
    return loop
