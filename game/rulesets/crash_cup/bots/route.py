"""How far it is to the finish from anywhere on a race's table."""

import heapq
import math
from collections.abc import Iterator
from itertools import islice

from game.api import Point, Track, geometry
from game.rulesets.crash_cup.race.course import Course, Gate

CELL = 15.0
MOST_CELLS = 40_000
# A way this close to a banner or the edge counts as longer, so that the route keeps to mid-lane.
SHY = 55.0
# Added where the grid knows no way, as in a lane that a car only just fits.
LOST = 150.0
# A run is clear if it may stray this many degrees. None counts as longer than a safe flick.
FAN, LONGEST_RUN = 7.0, 500.0
STEPS = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
Cell = tuple[int, int]


class Route:
    """Get it with `track.derived(Route)`. It has a field of distances for each `passed` count."""

    def __init__(self, track: Track) -> None:
        self.course = course = track.derived(Course)
        width, height = track.layout.map.size
        self.cell = max(CELL, math.sqrt(width * height / MOST_CELLS))
        self._costs: dict[Cell, float] = {}
        heed = max(SHY, self.cell)
        for column in range(int(width / self.cell)):
            middle = self._middle((column, 0))[0]
            near = [o for o in course.obstacles if abs(o.x - middle) < o.wide + heed]
            for row in range(int(height / self.cell)):
                x, y = point = self._middle((column, row))
                gaps = (o.distance(point) for o in near if abs(o.y - y) < o.high + heed)
                room = min(gaps, default=math.inf)
                if room > 0.72 * self.cell:  # more than half a diagonal: no step crosses a banner
                    room = min(room, x + 15, y + 15, width - x + 15, height - y + 15)
                    self._costs[column, row] = self.cell * (1 + 2 * max(0, 1 - room / SHY))
        self._by_a_gate: set[Cell] = set().union(*map(self._near, course.gates))
        self._fields: dict[int, dict[Cell, float]] = {}
        self._at_gate: dict[int, float] = {}
        for passed in reversed(range(len(course.gates) + 1)):
            self._fields[passed] = self._flood(passed)
        self.lap = self._at_gate[0]
        self._runs: dict[tuple[int, int, int], float] = {}

    def remaining(self, at: Point, passed: int) -> float:
        """The way left in this lap."""
        field, lines = self._fields[passed], self._lines(passed)
        column, row = int(at[0] / self.cell - 0.5), int(at[1] / self.cell - 0.5)
        best = math.inf
        for cell in ((column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)):
            if cell in field:
                middle = self._middle(cell)
                way = field[cell] + math.dist(at, middle)
                if way < best and all(line.crossing(at, middle) is None for line in lines):
                    best = way
        if best == math.inf:
            return self._at_gate[passed] + math.dist(at, lines[0].middle) + LOST
        return best

    def ahead(self, at: Point, passed: int) -> Iterator[Point]:
        """The way on from a point, cell by cell, over the finish line and into the next lap."""
        cell = (int(at[0] / self.cell), int(at[1] / self.cell))
        for _ in range(len(self._costs)):
            choices = []
            for dx, dy, _ in STEPS:
                onto = (cell[0] + dx, cell[1] + dy)
                now, laps = passed, 0
                if cell in self._by_a_gate:
                    now, laps = self.course.follow(passed, (at, self._middle(onto)))
                if onto in self._fields[now]:
                    choices.append((self._fields[now][onto] - laps * 2 * self.lap, onto, now))
            if not choices:
                return
            _, cell, passed = min(choices)
            yield (at := self._middle(cell))

    def clear_run(self, at: Point, passed: int) -> float:
        """About how far along the way a flick from here could safely go."""
        key = (int(at[0] / self.cell), int(at[1] / self.cell), passed)
        if key not in self._runs:
            start, run = self._middle(key[:2]), 0.0
            for aim in islice(self.ahead(start, passed), 2, int(LONGEST_RUN / self.cell), 3):
                angle, distance = geometry.bearing(start, aim), math.dist(start, aim)
                ends = (geometry.towards(start, angle + turn, distance) for turn in (-FAN, FAN))
                if any(self.course.walled_off(start, end) for end in ends):
                    break
                run = distance
            self._runs[key] = run
        return self._runs[key]

    def _middle(self, cell: Cell) -> Point:
        return ((cell[0] + 0.5) * self.cell, (cell[1] + 0.5) * self.cell)

    def _lines(self, passed: int) -> list[Gate]:
        """The next gate, and the one that must not be crossed back."""
        return [self.course.next_gate(passed), *self.course.gates[max(0, passed - 1) : passed]]

    def _near(self, gate: Gate) -> set[Cell]:
        count = int(gate.width / self.cell * 2) + 1
        points = (geometry.between(gate.left, gate.right, i / count) for i in range(count + 1))
        cells = {(int(x / self.cell), int(y / self.cell)) for x, y in points}
        around = range(-1, 2)
        return {(x + dx, y + dy) for x, y in cells for dx in around for dy in around}

    def _flood(self, passed: int) -> dict[Cell, float]:
        costs, lines, beyond = self._costs, self._lines(passed), self._fields.get(passed + 1)
        gate, near = lines[0], set().union(*map(self._near, lines))
        queue: list[tuple[float, Cell]] = []
        for cell in near & costs.keys():
            for dx, dy, length in STEPS:
                onto = (cell[0] + dx, cell[1] + dy)
                start, end = self._middle(cell), self._middle(onto)
                if onto in costs and gate.is_behind(end) and gate.crossing(start, end) is not None:
                    rest = beyond.get(onto, self._at_gate[passed + 1] + LOST * 10) if beyond else 0
                    queue.append((rest + length * costs[cell], cell))
        self._at_gate[passed] = min(queue)[0] if queue else self._at_gate.get(passed + 1, 0) + LOST
        heapq.heapify(queue)
        field: dict[Cell, float] = {}
        while queue:
            way, cell = heapq.heappop(queue)
            if cell in field:
                continue
            field[cell] = way
            for dx, dy, length in STEPS:
                onto = (cell[0] + dx, cell[1] + dy)
                if onto in field or onto not in costs:
                    continue
                if cell in near:
                    start, end = self._middle(cell), self._middle(onto)
                    if any(line.crossing(start, end) is not None for line in lines):
                        continue
                heapq.heappush(queue, (way + length * costs[onto], onto))
        return field
