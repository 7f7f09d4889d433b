"""What Racetrack reads from files, and the shape, check and painting of the course."""

from functools import cache
from itertools import product

from pydantic import Field

from game.api import Canvas, Model, Point, Problems, Spot, Track, TrackFile, geometry, palette
from game.api.table import crossing

NUDGES = [(x, y) for y in (1, 0, -1) for x in (-1, 0, 1)]


class Rules(Model):
    grid: int = Field(ge=10, le=200)
    """Millimetres between the lines of the paper."""


class Traits(Model):
    slippery: bool = False
    """A moving car that ends on it cannot steer in its next turn."""


class Line(Model):
    start: Spot = Field(alias="from")
    end: Spot = Field(alias="to")


class RaceFile(TrackFile):
    start: Line
    gates: list[Line] = Field(min_length=2, max_length=20)
    """A lap crosses these in order, and then the start line."""


class Course:
    def __init__(self, track: Track) -> None:
        self.grid, self.layout, start = track.rules.grid, track.layout, track.file.start
        self.lines = [(line.start, line.end) for line in (*track.file.gates, start)]
        self.is_clear, self.steps_to = cache(self._is_clear), cache(self._steps_to)
        along = (self.snap(geometry.between(start.start, start.end, n / 20)) for n in range(1, 20))
        free = [at for at in dict.fromkeys(along) if self.is_clear(at, at)]
        self.places = free[max(0, len(free) - max(track.players)) // 2 :]

    def snap(self, at: Point) -> Point:
        return (round(at[0] / self.grid) * self.grid, round(at[1] / self.grid) * self.grid)

    def step(self, at: Point, by: tuple[int, int]) -> Point:
        return (at[0] + by[0] * self.grid, at[1] + by[1] * self.grid)

    def _is_clear(self, start: Point, end: Point) -> bool:
        walls = ((banner.start, banner.end) for banner in self.layout.map.banners)
        return not self.layout.off_board(end) and not any(
            crossing(start, end, *wall) is not None
            or geometry.nearest_on_segment(end, *wall) == end
            for wall in walls
        )

    def passing(self, start: Point, end: Point, passed: int) -> tuple[int, float]:
        """The lines passed after this move, and how far into it the last of them came."""
        when = -1.0
        while (share := crossing(start, end, *self.lines[passed % len(self.lines)])) is not None:
            if share <= when:
                break
            passed, when = passed + 1, share
        return passed, when

    def _steps_to(self, line: int) -> dict[Point, int]:
        """From each point that can reach this line, the fewest single steps to cross it."""
        ends = self.lines[line]
        near = {self.snap(geometry.between(*ends, n / 100)) for n in range(101)}
        moves = ((self.step(at, by), at) for at, by in product(sorted(near), NUDGES))
        over = (move for move in moves if crossing(*move, *ends) is not None)
        queue = [
            at for a, b in over if self.is_clear(a, b) and self.is_clear(b, a) for at in (a, b)
        ]
        steps = dict.fromkeys(queue, 1)
        for at in queue:
            for other in (self.step(at, by) for by in NUDGES):
                if other not in steps and self.is_clear(at, other):
                    steps[other] = steps[at] + 1
                    queue.append(other)
        return steps

    def score(self, at: Point, passed: int) -> float:
        return passed - self.steps_to(passed % len(self.lines)).get(at, 999) / 1000


def check(track: Track, problems: Problems) -> None:
    course = track.derived(Course)
    if len(course.places) < max(track.players):
        problems.error(track.file.place("start"), "the cars do not fit; make this line longer")
        return
    for index, line in enumerate([*track.file.gates, track.file.start]):
        if not all(at in course.steps_to(index) for at in course.places[: max(track.players)]):
            message = "not every car can reach this line; put it across the road"
            problems.error(line.place(), message)


def decorate(canvas: Canvas, track: Track) -> None:
    (width, height), grid = track.layout.map.size, track.rules.grid
    rules = [[(x, 0), (x, height)] for x in range(grid, int(width), grid)]
    rules += [[(0, y), (width, y)] for y in range(grid, int(height), grid)]
    canvas.lines(rules, stroke="#3a7bd540", width=0.8)
    *gates, start = track.derived(Course).lines
    canvas.lines([start], stroke=palette.INK, width=8)
    canvas.lines([start], stroke=palette.WHITE, width=4, dash=(5, 11))
    canvas.lines(gates, stroke=palette.GOOD, width=3, dash=(6, 7))
    for number, gate in enumerate(gates, 1):
        middle = geometry.between(*gate, 0.5)
        canvas.label(str(number), middle, 22, palette.GOOD, outline=palette.WHITE)
