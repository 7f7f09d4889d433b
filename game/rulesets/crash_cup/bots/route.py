"""How far it is to the finish from anywhere on a race's table."""

import heapq
import math
from collections.abc import Iterator
from itertools import islice

from game.api import Point, Track, geometry
from game.rulesets.crash_cup.bots.grid import Cell, Grid
from game.rulesets.crash_cup.bots.stunts import Jump, jumps_over_walls
from game.rulesets.crash_cup.race.course import Course, Gate

CELL = 15.0
MOST_CELLS = 12_000
# In all the fields together. A course that needs more gets larger cells.
MOST_DISTANCES = 40_000
# Added where the grid knows no way, as in a lane that a car only just fits.
LOST = 150.0
# A run is clear if it may stray this many degrees. None counts as longer than a safe flick.
FAN, LONGEST_RUN = 7.0, 500.0


class Route:
    """Get it with `track.derived(Route)`. It has a field of distances for each `passed` count."""

    def __init__(self, track: Track) -> None:
        self.course = course = track.derived(Course)
        self._jumps = jumps_over_walls(course)
        area = math.prod(track.layout.map.size)
        if not self._survey(max(CELL, math.sqrt(area / MOST_CELLS))):
            self._survey(math.sqrt(area * (len(course.gates) + 1) / MOST_DISTANCES))
        self.lap = self._at_gate[0]
        self._runs: dict[tuple[Cell, int], float] = {}

    def remaining(self, at: Point, passed: int) -> float:
        """The way left in this lap."""
        field, lines = self._fields[passed], self._lines(passed)
        best = math.inf
        for cell in self._grid.four_round(at):
            if cell in field:
                middle = self._grid.middle(cell)
                way = field[cell] + math.dist(at, middle)
                if way < best and all(line.crossing(at, middle) is None for line in lines):
                    best = way
        if best == math.inf:
            return self._at_gate[passed] + math.dist(at, lines[0].middle) + LOST
        return best

    def ahead(self, at: Point, passed: int) -> Iterator[Point]:
        """The way on from a point, cell by cell, over the finish line and into the next lap."""
        grid = self._grid
        cell = grid.cell_at(at)
        for _ in range(len(grid.costs)):
            choices, landings = [], self._landings.get(cell, [])
            for onto in [*(cell + step for step, _ in grid.steps), *landings]:
                now, laps = passed, 0
                if cell in self._by_a_gate or landings:
                    now, laps = self.course.follow(passed, (at, grid.middle(onto)))
                if onto in self._fields[now]:
                    choices.append((self._fields[now][onto] - laps * 2 * self.lap, onto, now))
            if not choices:
                return
            _, cell, passed = min(choices)
            yield (at := grid.middle(cell))

    def clear_run(self, at: Point, passed: int) -> float:
        """About how far along the way a flick from here could safely go."""
        key = (self._grid.cell_at(at), passed)
        if key not in self._runs:
            start, run = self._grid.middle(key[0]), 0.0
            for aim in islice(self.ahead(start, passed), 2, int(LONGEST_RUN / self.cell), 3):
                angle, distance = geometry.bearing(start, aim), math.dist(start, aim)
                ends = (geometry.towards(start, angle + turn, distance) for turn in (-FAN, FAN))
                if any(self.course.walled_off(start, end) for end in ends):
                    break
                run = distance
            self._runs[key] = run
        return self._runs[key]

    def _lines(self, passed: int) -> list[Gate]:
        """The next gate, and the one that must not be crossed back."""
        return [self.course.next_gate(passed), *self.course.gates[max(0, passed - 1) : passed]]

    def _survey(self, side: float) -> bool:
        """Fills the fields, with cells of this side. False if that is too much work."""
        self.cell, self._grid = side, Grid(self.course, side)
        self._beside = {gate: self._grid.beside(gate) for gate in self.course.gates}
        self._by_a_gate: set[Cell] = set().union(*self._beside.values())
        self._landings: dict[Cell, list[Cell]] = {}
        for start, end in filter(self._fits, self._jumps):
            self._landings.setdefault(self._grid.cell_at(start), []).append(self._grid.cell_at(end))
        self._fields: dict[int, dict[Cell, float]] = {}
        self._at_gate: dict[int, float] = {}
        for passed in reversed(range(len(self.course.gates) + 1)):
            done = sum(map(len, self._fields.values()))
            likely = done * (len(self.course.gates) + 1) / max(1, len(self._fields))
            if done > MOST_DISTANCES or likely > 2 * MOST_DISTANCES:
                return False
            self._fields[passed] = self._flood(passed)
        return True

    def _fits(self, jump: Jump) -> bool:
        return all(self._grid.cell_at(end) in self._grid.costs for end in jump)

    def _flood(self, passed: int) -> dict[Cell, float]:
        grid, costs, lines = self._grid, self._grid.costs, self._lines(passed)
        near = set().union(*(self._beside[line] for line in lines))
        queue = list(self._crossings(passed, near))
        self._at_gate[passed] = min(queue)[0] if queue else self._at_gate.get(passed + 1, 0) + LOST
        take_offs: dict[Cell, list[tuple[Cell, float]]] = {}
        for cell, onto, length in self._flights():
            if not self._crosses(lines, cell, onto):
                take_offs.setdefault(onto, []).append((cell, length))
        heapq.heapify(queue)
        field: dict[Cell, float] = {}
        hoped: dict[Cell, float] = {}
        while queue:
            way, cell = heapq.heappop(queue)
            if cell in field:
                continue
            field[cell] = way
            for step, length in grid.steps:
                if (onto := cell + step) in field or onto not in costs:
                    continue
                longer = way + length * costs[onto]
                if onto in hoped and hoped[onto] <= longer:
                    continue
                if cell not in near or not self._crosses(lines, cell, onto):
                    hoped[onto] = longer
                    heapq.heappush(queue, (longer, onto))
            for onto, length in take_offs.get(cell, ()):
                heapq.heappush(queue, (way + length * costs[onto], onto))
        return field

    def _crossings(self, passed: int, near: set[Cell]) -> Iterator[tuple[float, Cell]]:
        """Each cell that is a step or a jump before the next gate, after the way left from it."""
        grid, gate = self._grid, self.course.next_gate(passed)
        costs, beyond = grid.costs, self._fields.get(passed + 1)
        before = (cell for cell in near & costs.keys() if not gate.is_behind(grid.middle(cell)))
        steps = [(cell, cell + step, length) for cell in before for step, length in grid.steps]
        for cell, onto, length in [*steps, *self._flights()]:
            start, end = grid.middle(cell), grid.middle(onto)
            if onto in costs and gate.is_behind(end) and gate.crossing(start, end) is not None:
                rest = beyond.get(onto, self._at_gate[passed + 1] + LOST * 10) if beyond else 0
                yield rest + length * costs[cell], cell

    def _flights(self) -> Iterator[tuple[Cell, Cell, float]]:
        """Where each jump starts and lands, and its length in sides of a cell."""
        middle = self._grid.middle
        for cell, landings in self._landings.items():
            for onto in landings:
                yield cell, onto, math.dist(middle(cell), middle(onto)) / self.cell

    def _crosses(self, lines: list[Gate], cell: Cell, onto: Cell) -> bool:
        start, end = self._grid.middle(cell), self._grid.middle(onto)
        return any(line.crossing(start, end) is not None for line in lines)
