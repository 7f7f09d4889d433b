"""A race's table in square cells, each with the cost of driving over it."""

import math
from collections.abc import Iterator

from game.api import Point, geometry
from game.api.table import Outline
from game.rulesets.crash_cup.race.course import Course, Gate

# A way this close to a banner or the edge counts as longer, so that the route keeps to mid-lane.
SHY = 55.0
STEPS = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
Cell = int
"""Cells are numbered column by column, with a rim of blocked ones round the table."""


class Grid:
    def __init__(self, course: Course, side: float) -> None:
        self.side = side
        width, height = course.track.layout.map.size
        self._columns, self._rows = int(width / side), int(height / side)
        self._stride = self._rows + 6
        self.steps = [(x * self._stride + y, length) for x, y, length in STEPS]
        """What each neighbour adds to a cell's number, and how many sides away it is."""
        gaps: dict[Cell, float] = {}
        for obstacle in course.obstacles:
            for cell, point in self._around(obstacle, max(SHY, side)):
                gaps[cell] = min(gaps.get(cell, math.inf), obstacle.distance(point))
        self.costs: dict[Cell, float] = {}
        """Of the cells that are not blocked."""
        for column in range(self._columns):
            x = (column + 0.5) * side
            for row in range(self._rows):
                cell, y = self._number(column, row), (row + 0.5) * side
                room = gaps.get(cell, math.inf)
                if room > 0.72 * side:  # more than half a diagonal: no step crosses a banner
                    room = min(room, x + 15, y + 15, width - x + 15, height - y + 15)
                    self.costs[cell] = side * (1 + 2 * max(0, 1 - room / SHY))

    def cell_at(self, point: Point) -> Cell:
        return self._number(int(point[0] / self.side), int(point[1] / self.side))

    def middle(self, cell: Cell) -> Point:
        column, row = divmod(cell, self._stride)
        return ((column - 1.5) * self.side, (row - 1.5) * self.side)

    def four_round(self, point: Point) -> tuple[Cell, ...]:
        """The cells whose middles enclose the point."""
        cell = self._number(int(point[0] / self.side - 0.5), int(point[1] / self.side - 0.5))
        return cell, cell + self._stride, cell + 1, cell + self._stride + 1

    def beside(self, gate: Gate) -> set[Cell]:
        """The cells from which one step may cross the gate."""
        count = int(gate.width / self.side * 2) + 1
        points = (geometry.between(gate.left, gate.right, i / count) for i in range(count + 1))
        cells = set(map(self.cell_at, points))
        return cells | {cell + step for cell in cells for step, _ in self.steps}

    def _number(self, column: int, row: int) -> Cell:
        return (column + 2) * self._stride + row + 2

    def _around(self, obstacle: Outline, reach: float) -> Iterator[tuple[Cell, Point]]:
        """At least the cells within `reach` of it, and their middles."""
        side = self.side
        line = obstacle.edges[0] if len(obstacle.edges) == 1 else None
        for column in self._span(obstacle.x, obstacle.wide + reach, self._columns):
            x, y, high = (column + 0.5) * side, obstacle.y, obstacle.high + reach
            # A slanting banner passes few of the cells in its box.
            if line and line.ux and (strip := (reach + obstacle.radius) / abs(line.ux)) < high:
                y, high = y + (x - obstacle.x) * line.uy / line.ux, strip
            for row in self._span(y, high, self._rows):
                yield self._number(column, row), (x, (row + 0.5) * side)

    def _span(self, middle: float, reach: float, count: int) -> range:
        first, last = (int(end / self.side) for end in (middle - reach, middle + reach))
        return range(max(0, first), min(count, last + 1))
