"""How the pointer and the keys meet each layout: what snaps where, and what a place looks like."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from game.engine.geometry import Point, bearing, smoothed, towards, turn_between
from game.engine.layouts import Layout, hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.path import SQUARE, PathLayout
from game.engine.layouts.table import TableLayout
from game.engine.scene.nodes import Position
from game.formats.kinds.tokens import Side

GRID = 10
"""Millimetres between the points that things on a table snap to."""
LONG_STEP = 5


class Surface:
    """Serves any layout, from what every layout has."""

    def __init__(self, layout: Layout[Any]) -> None:
        self.layout: Any = layout

    def point(self, at: Position) -> Point:
        point: Point = self.layout.point(at)
        return point

    def position(self, point: Point) -> Position:
        """None off the board."""
        return self.layout.position_at(point)

    def line_end(self, start: Position, point: Point) -> Position:
        """Where a line from `start` towards the point may end."""
        return self.position(point)

    def stepped(self, point: Point, across: int, up: int, far: bool) -> Point:
        """Where an arrow key takes the cursor."""
        step = GRID * (LONG_STEP if far else 1)
        return (point[0] + across * step, point[1] + up * step)

    def outline(self, at: Position) -> list[Point]:
        return [towards(self.point(at), angle, GRID / 2) for angle in range(0, 360, 30)]

    def words(self, at: Position) -> str:
        """As a file has it."""
        return "[{:g}, {:g}]".format(*at) if isinstance(at, tuple) else str(at)


class TableSurface(Surface):
    def position(self, point: Point) -> Position:
        """The rim counts as the table's edge, so that lines can reach it."""
        if not self.layout.bounds.contains(point):
            return None
        snapped = (round(part / GRID) * GRID for part in point)
        size = self.layout.map.size
        return tuple(min(max(0, part), most) for part, most in zip(snapped, size, strict=True))


class HexSurface(Surface):
    def line_end(self, start: Position, point: Point) -> Position:
        side = nearest_side(bearing(self.point(start), point))
        reach = range(self.layout.columns + self.layout.rows)
        line = (hex_grid.neighbour(start, side, steps) for steps in reach)
        on_board = (at for at in line if at in self.layout)
        return min(on_board, key=lambda at: math.dist(self.point(at), point), default=None)

    def stepped(self, point: Point, across: int, up: int, far: bool) -> Point:
        (column, row), steps = hex_grid.hex_at(point), LONG_STEP if far else 1
        column = min(max(0, column + across * steps), self.layout.columns - 1)
        return self.point((column, min(max(0, row - up * steps), self.layout.rows - 1)))

    def outline(self, at: Position) -> list[Point]:
        return hex_grid.corners_of(at)


class PathSurface(Surface):
    def stepped(self, point: Point, across: int, up: int, far: bool) -> Point:
        """Along the road: right and up lead towards the finish, and then through the forks."""
        squares = self.layout.squares
        here = squares.index(min(squares, key=lambda at: math.dist(self.point(at), point)))
        there = here + (across + up) * (LONG_STEP if far else 1)
        return self.point(squares[min(max(0, there), len(squares) - 1)])

    def outline(self, at: Position) -> list[Point]:
        return list(self.layout.outline_of(at))


class RouteSurface(Surface):
    """The points that a road bends along. A file may have them at any scale."""

    def __init__(self, layout: PathLayout) -> None:
        super().__init__(layout)
        written = layout.map.route or []
        self.is_written = len(set(written)) > 1
        self.scale = layout.length / _length(smoothed(written)) if self.is_written else 1
        self.route = written if self.is_written else self._sampled(layout)

    def _sampled(self, layout: PathLayout) -> list[Point]:
        count = max(2, round(layout.length / SQUARE / 2.5))
        points = (layout.along(layout.length * step / count)[0] for step in range(count + 1))
        return [self.position(point) for point in points]

    def point(self, at: Position) -> Point:
        return (at[0] * self.scale, at[1] * self.scale)

    def position(self, point: Point) -> Position:
        digits = max(0, round(math.log10(self.scale)))
        return tuple(round(part / self.scale, digits) + 0.0 for part in point)


def surface_of(layout: Layout[Any]) -> Surface:
    known = {HexLayout: HexSurface, TableLayout: TableSurface, PathLayout: PathSurface}
    return next((made for kind, made in known.items() if isinstance(layout, kind)), Surface)(layout)


def nearest_side(angle: float, sides: Iterable[Side] = hex_grid.SIDES) -> Side:
    return min(sides, key=lambda side: abs(turn_between(hex_grid.angle_of(side), angle)))


def _length(line: list[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(line))
