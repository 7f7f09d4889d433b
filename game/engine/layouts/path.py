"""A road of numbered squares, which may fork and may cross itself."""

import math
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.engine.geometry import Point, Rect, smoothed
from game.engine.layouts import Layout
from game.engine.layouts.path_checks import check_room, first_overlap, fork_fault
from game.engine.layouts.path_forks import Fork, lay_fork
from game.engine.layouts.path_road import ROAD_WIDTH, SQUARE, Crossing, Line, Road, crossings
from game.engine.scene.course import CoursePart
from game.engine.scene.frames import Pose, RoadFrame
from game.engine.scene.nodes import Node
from game.formats import limits
from game.formats.kinds.maps import MapFile
from game.formats.model import Model, Spot
from game.formats.problems import Problems

__all__ = ["ROAD_WIDTH", "SQUARE", "START_LENGTH", "PathLayout", "PathMap"]
# The start is longer than a square, since every car stands on it.
START_LENGTH = 3 * SQUARE
MARGIN = 68.0
ROW_GAP = 2.4 * SQUARE
# A route that crosses itself more often is a tangle, and gets a warning instead.
MOST_BRIDGES = 30


class Finish(CoursePart):
    node_type: ClassVar[str] = "finish"

    def pose(self, board: Any) -> Pose:
        """The first square past it."""
        return Pose(board.map.squares + 1)


class PathMap(MapFile):
    squares: Annotated[int, Field(ge=1, le=limits.SQUARES)]
    """The squares between the start, which is square 0, and the finish line."""
    run_off: Annotated[int, Field(ge=1, le=limits.SQUARES)] = 6
    """The squares after the finish line."""
    route: Annotated[list[Spot], Field(min_length=2, max_length=500)] | None = None
    """Points, y up, that the road bends along. Only their shape counts, not their scale."""
    forks: Annotated[list[Fork], Field(max_length=12)] = Field(default_factory=list)
    """Roads that leave the main one and join it again."""
    finish: Finish = Field(default_factory=Finish)
    """A name or a script for the finish line."""


class _Square(Model):
    at: int


class _SameRoad(RoadFrame):
    """A child stays on its parent's road, the main one or a fork."""

    board: "PathLayout"

    def place(self, parent: Pose, offset: Pose) -> Pose:
        child, forks = super().place(parent, offset), self.board._fork_squares
        return child if forks.get(child.at) == forks.get(parent.at) else child._replace(at=None)


class PathLayout(Layout[PathMap]):
    name = "path"
    map_model = PathMap
    position_model = _Square
    token_size = SQUARE
    child_frame = _SameRoad
    default_theme, theme_section, scenery_unit = "countryside", "path", SQUARE

    @property
    def last(self) -> int:
        """The last square of the run-off."""
        return self.map.squares + self.map.run_off

    # How the squares follow each other. None of this needs the road's shape.

    @cached_property
    def _forks(self) -> tuple[dict[range, Fork], Problems]:
        sound: dict[range, Fork] = {}
        problems = Problems()
        for index, fork in enumerate(self.map.forks):
            first = fork.first or (self.last // 100 + 1 + index) * 100 + 1
            numbers, taken = range(first, first + fork.squares), [range(self.last + 1), *sound]
            if fault := fork_fault(fork, self.map.squares, numbers, taken):
                problems.error(fork.place(fault[0]), fault[1])
            else:
                sound[numbers] = fork
        return sound, problems

    @property
    def forks(self) -> dict[range, Fork]:
        """By the numbers of their squares."""
        return self._forks[0]

    @cached_property
    def _fork_squares(self) -> dict[int, range]:
        return {square: numbers for numbers in self.forks for square in numbers}

    @cached_property
    def squares(self) -> list[int]:
        """Every square: the main road's from the start on, then those of the forks."""
        return [*range(self.last + 1), *self._fork_squares]

    def ahead(self, square: int) -> list[int]:
        """The squares that come next, straight on first. There are none after the run-off."""
        if numbers := self._fork_squares.get(square):
            return [square + 1 if square + 1 in numbers else self.forks[numbers].end]
        turns = [numbers[0] for numbers, fork in self.forks.items() if fork.start == square]
        return [square + 1, *turns] if square < self.last else []

    def behind(self, square: int) -> int:
        """The square before this one. Where a fork joins, that is the main road's."""
        numbers = self._fork_squares.get(square)
        return self.forks[numbers].start if numbers and square == numbers[0] else max(0, square - 1)

    def progress(self, square: int) -> float:
        """Its number, or on a fork, the number of the place beside it on the main road."""
        if not (numbers := self._fork_squares.get(square)):
            return square
        fork = self.forks[numbers]
        return fork.start + (fork.end - fork.start) * (square - numbers[0] + 1) / (len(numbers) + 1)

    # Where they lie.

    @property
    def _gap(self) -> float:
        """Between the rows of a road with no route: enough for a fork to cut straight across."""
        loose = [fork.squares for fork in self.forks.values() if not fork.route]
        return ROW_GAP + SQUARE * (min(max(loose, default=1), 6) - 1)

    @cached_property
    def _shape(self) -> tuple[Line, list[Crossing]]:
        route, length = self.map.route, START_LENGTH + self.last * SQUARE
        if not route or len(set(route)) < 2:
            return Line(smoothed(_switchbacks(length, self._gap))), []
        shape = Line(smoothed(route))
        found = []
        for crossing in crossings(Line(_scaled(shape, length))):
            if START_LENGTH + SQUARE < crossing.under * length < length - SQUARE:
                found.append(crossing)
            if len(found) > MOST_BRIDGES:
                return shape, []
        return shape, found

    @property
    def length(self) -> float:
        """Of the main road, with the stretches under its bridges, which have no square."""
        return START_LENGTH + self.last * SQUARE + sum(each.span for each in self._shape[1])

    @cached_property
    def line(self) -> list[Point]:
        """The middle of the main road, scaled so that every square is the same length."""
        return _scaled(self._shape[0], self.length)

    @cached_property
    def _main(self) -> Road:
        return Road(self.line, range(1, self.last + 1), START_LENGTH, self.length, self._shape[1])

    @cached_property
    def roads(self) -> list[Road]:
        """The main road, then each fork."""
        roads = [self._main]
        drawn = len(set(self.map.route or ())) > 1
        scale = self.length / self._shape[0].length if drawn else 1
        for numbers, fork in self.forks.items():
            roads.append(lay_fork(fork, numbers, roads, scale))
        return roads

    def road_of(self, square: int) -> Road:
        numbers = self._fork_squares.get(square)
        return next(r for r in self.roads[1:] if r.squares == numbers) if numbers else self._main

    @cached_property
    def bounds(self) -> Rect:
        return Rect.enclosing([at for road in self.roads for at in road.points]).inset(-MARGIN)

    def distance_to(self, square: float) -> float:
        """How far along the main road a square's middle is. Add 0.5 for its far edge."""
        nearest = math.ceil(square - 0.5)
        start, end = self._main.span(nearest)
        return start + (square - nearest + 0.5) * (end - start)

    def along(self, distance: float, aside: float = 0) -> tuple[Point, float]:
        """The point that far along the main road and `aside` to the left, and the heading there."""
        return self._main.along(distance, aside)

    def outline(self, start: float, end: float) -> list[Point]:
        """The edge of the stretch of the main road between two distances."""
        return self._main.outline(start, end)

    def outline_of(self, square: int) -> list[Point]:
        road = self.road_of(square)
        return road.outline(*road.span(square))

    def _pose_of(self, square: int) -> tuple[Point, float]:
        if square in self._fork_squares:
            road = self.road_of(square)
            return road.along(road.middle(square))
        return self.along(self.distance_to(square))

    def point(self, at: int) -> Point:
        return self._pose_of(at)[0]

    def pose(self, node: Node) -> tuple[Point, float]:
        """A token lies along the road, but never upside down. An `upright` one does not turn."""
        point, heading = self._pose_of(node.at)
        return point, 0 if node.trait("upright") else (heading + 90) % 180 - 90

    def nearest(self, point: Point) -> int:
        return min(self.squares, key=lambda at: math.dist(self.point(at), point))

    def position_at(self, point: Point) -> int | None:
        nearest = self.nearest(point)
        return nearest if math.dist(self.point(nearest), point) < SQUARE * 0.7 else None

    def off_board(self, at: int) -> str | None:
        if 0 <= at <= self.last or at in self._fork_squares:
            return None
        forks = "".join(f", or from {numbers[0]} to {numbers[-1]}" for numbers in self.forks)
        return f"square {at} is off the board; use a square from 1 to {self.map.squares}{forks}"

    def check(self, problems: Problems) -> None:
        problems.extend(self._forks[1])
        if self.map.route is not None and len(set(self.map.route)) < 2:
            problems.error(self.map.place("route"), "the route has no length; move a point apart")
        elif self.map.route or self.forks:
            self._check_overlaps(problems)

    def _check_overlaps(self, problems: Problems) -> None:
        forks = zip(self.forks.values(), self.roads[1:], strict=True)
        if False in [check_room(fork, road, problems) for fork, road in forks]:
            return
        joined = {
            (junction + step, square)
            for numbers, fork in self.forks.items()
            for junction, square in ((fork.start, numbers[0]), (fork.end, numbers[-1]))
            for step in (-1, 0, 1)
        }
        if overlap := first_overlap({at: self.point(at) for at in self.squares}, joined):
            message = "squares {} and {} lie on each other".format(*overlap)
            if numbers := self._fork_squares.get(overlap[1]):
                advice = 'move an end of this fork, or give it a "route" that keeps clear'
                problems.warning(self.forks[numbers].place(), f"{message}; {advice}")
            else:
                advice = "widen the route's bends or add squares"
                problems.warning(self.map.place("route"), f"{message}; {advice}")


def _scaled(line: Line, length: float) -> list[Point]:
    scale = length / line.length
    return [(x * scale, y * scale) for x, y in line.points]


def _switchbacks(length: float, gap: float = ROW_GAP) -> list[Point]:
    """A road that winds to and fro up a board about twice as wide as it is high."""
    rows = max(1, round(math.sqrt(length / gap / 2.2)))
    width = (length - (rows - 1) * gap * 0.6) / rows
    bends = max(2, round(width / (3 * SQUARE)))
    points: list[Point] = []
    for row in range(rows):
        run = [(width * i / bends, row * gap + 16 * math.sin(i * 1.9)) for i in range(bends + 1)]
        points += run[::-1] if row % 2 else run
    return points
