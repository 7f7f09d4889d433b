"""Tools for banners that are not one straight line: an arc, and a chain from corner to corner."""

import math
from itertools import pairwise
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.board.things import Thing
from game.editor.drawing import marks
from game.editor.fields import Field
from game.editor.text.changes import Add, Steps
from game.editor.tools.picking import snapped_to_an_end
from game.editor.tools.tool import Option, Tool
from game.editor.workbench import Workbench
from game.engine.arc import Arc
from game.engine.geometry import Point, Rect, nearest_on_segment, towards
from game.engine.lanes.fitting import rounded
from game.engine.lanes.walls import welded
from game.words import tr

CORNER_RADIUS = 120


def wall_kinds() -> dict[str, tuple[str, str]]:
    return {
        "banners": (tr("Banners"), tr("Touching one is a crash.")),
        "rails": (tr("Rails"), tr("Cars ride along them without crashing.")),
    }


class WallTool(Tool):
    """Takes a point at each press and at the end of each drag, until its walls are whole."""

    def __init__(self, bench: Workbench, id: str, title: str, path: Steps, field: Field) -> None:
        super().__init__(bench, id, title)
        self.path, self.field = path, field
        self.points: list[Point] = []
        self._pressed: Point = (0, 0)

    def walls(self, points: list[Point]) -> list[dict[str, Any]]:
        return [{"from": start, "to": end} for start, end in pairwise(points) if start != end]

    def add(self, at: Point) -> None:
        self.points.append(at)

    def options(self) -> list[Option]:
        return self.choices("walls", wall_kinds())

    def snapped(self, point: Point) -> Point | None:
        own = (at for at in self.points if math.dist(at, point) <= self.bench.reach)
        at: Point | None = next(own, None) or snapped_to_an_end(self.bench, point)
        return at or self.bench.things.surface.position(point)

    def press(self, point: Point) -> bool:
        self._pressed = point
        return True

    def release(self, point: Point) -> None:
        dragged = not self.points and math.dist(self._pressed, point) > self.bench.reach
        for at in map(self.snapped, [self._pressed, point] if dragged else [point]):
            if at is not None:
                self.add(at)

    def cancel(self) -> bool:
        points, self.points = self.points, []
        return bool(points)

    def _values(self, points: list[Point]) -> list[dict[str, Any]]:
        rail = {"rail": True} if self.bench.habits.walls == "rails" else {}
        return [wall | rail for wall in self.walls(points)]

    def finish(self) -> None:
        values, first = self._values(self.points), int(self.bench.next_path(self.path)[-1])
        self.cancel()
        paths: list[Steps] = [(*self.path, first + n) for n in range(len(values))]
        self.bench.change([Add(self.path, value) for value in values], paths)

    def ghosts(self, point: Point) -> list[Thing]:
        at, first = self.snapped(point), int(self.bench.next_path(self.path)[-1])
        values = self._values([*self.points, at] if at else self.points)
        made = (
            self.bench.things.thing((*self.path, first + n), self.field, v)
            for n, v in enumerate(values)
        )
        return [thing for thing in made if thing]

    def mark(self, canvas: Canvas, point: Point) -> None:
        for at in (*self.points, self.snapped(point)):
            if at is not None:
                marks.dot(canvas, at, palette.GOLD, 6, self.bench.pixel)


def _draw_wall(canvas: Canvas, line: list[Point], dots: list[Point]) -> None:
    canvas.line(line, stroke=palette.INK, width=8)
    canvas.line(line, stroke=palette.ACCENT, width=5)
    for at in dots:
        canvas.circle(at, 4, fill=palette.WHITE, stroke=palette.INK, width=1.6)


class DrawArc(WallTool):
    def __init__(self, bench: Workbench, path: Steps, field: Field) -> None:
        super().__init__(bench, "arc", tr("Arc"), path, field)

    def hint(self) -> str:
        if len(self.points) == 2:
            return tr("Now click a point that it goes through. Escape cancels.")
        return tr("Click its two ends, and then a point that it goes through.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        middle = (box.centre[0], box.bottom - 4)
        bow = [towards(middle, angle, box.width * 0.62) for angle in range(180, 361, 10)]
        _draw_wall(canvas, bow, bow[::9])

    def add(self, at: Point) -> None:
        if at not in self.points:
            super().add(at)
        if len(self.points) == 3:
            self.finish()

    def walls(self, points: list[Point]) -> list[dict[str, Any]]:
        if len(points) < 3:
            return super().walls(points)
        start, end, through = points
        is_flat = math.dist(through, nearest_on_segment(through, start, end)) < self.bench.reach / 2
        if is_flat or Arc.through(start, through, end) is None:
            return super().walls([start, end])
        return [{"from": start, "through": through, "to": end}]


class DrawPolyline(WallTool):
    def __init__(self, bench: Workbench, path: Steps, field: Field) -> None:
        super().__init__(bench, "polyline", tr("Polyline"), path, field)

    def hint(self) -> str:
        return tr("Click each corner. Click the last again to end, or the first to close the ring.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        shares = ((-0.15, 0.9), (0.25, 0.15), (0.7, 0.85), (1.15, 0.1))
        line = [(box.x + x * box.width, box.y + y * box.height) for x, y in shares]
        _draw_wall(canvas, line, line)

    def options(self) -> list[Option]:
        rounding = self.switch(
            "rounded", tr("Round corners"), tr("An arc takes each corner's place.")
        )
        finish = self.finish if len(self.points) > 1 else None
        return [*super().options(), rounding, Option("finish", tr("Done"), finish, apart=True)]

    def add(self, at: Point) -> None:
        ends = at in self.points[-1:] or (len(self.points) > 2 and at == self.points[0])
        super().add(at)
        if ends:
            self.finish()

    def walls(self, points: list[Point]) -> list[dict[str, Any]]:
        corners = [at for n, at in enumerate(points) if not n or at != points[n - 1]]
        if not self.bench.habits.rounded or len(corners) < 3:
            return super().walls(corners)
        closed = len(corners) > 3 and corners[0] == corners[-1]
        legs = rounded(corners[:-1] if closed else corners, [CORNER_RADIUS] * len(corners), closed)
        return [wall.written() for wall in welded([(leg, False) for leg in legs])]
