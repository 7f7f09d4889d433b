"""Draws a whole course in one stroke: its walls, its start and its gates."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.art import palette
from game.art.canvas import Canvas
from game.editor.board.things import Things
from game.editor.drawing import marks
from game.editor.text.changes import Change, Put, Steps
from game.editor.tools.table.rehousing import STEP, Course, Pose
from game.editor.tools.table.walling import WallPen
from game.editor.tools.table.walls import wall_kinds
from game.editor.tools.tool import Option
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, smoothed, towards
from game.engine.lanes import START_DEPTH, Lane, held_within, loop_of
from game.engine.outline import Outline
from game.words import Verbatim, tr

NARROWEST, WIDEST, WIDTH_STEP = 110, 330, 20
ICON = ((0.5, 1), (1.2, 1), (1.2, -0.1), (0.7, -0.1), (0.5, 0.6), (-0.2, 0), (-0.2, 1), (0.5, 1))
PASSAGE = 45
"""Millimetres that a car needs beside a token."""


class CourseKeys(NamedTuple):
    """Where a ruleset keeps what a lane makes."""

    banners: Steps
    start: Steps
    gates: Steps

    @classmethod
    def of(cls, things: Things) -> "CourseKeys | None":
        lines = [(path, field) for path, field in things.places() if field.is_line]
        banners = [path for path, field in lines if "through" in field.parts]
        crossed = {field.many: path for path, field in lines if "facing" in field.parts}
        return (
            cls(banners[0], crossed[False], crossed[True])
            if banners and len(crossed) == 2
            else None
        )


class Lap(Course):
    def __init__(self, lane: Lane) -> None:
        self.lane = lane
        self._middle = [lane.pose(n * STEP) for n in range(int(lane.length / STEP))]
        grid = (lane.pose(lane.start.along - back)[0] for back in (0, START_DEPTH))
        self.kept_free = [Outline(at, lane.width / 2) for at in grid]

    def contains(self, point: Point) -> bool:
        return self.lane.distance(point) < self.lane.width / 2

    def poses(self, angle: float) -> Iterator[Pose]:
        asides = [self.lane.width * share for share in (0, -0.15, 0.15, -0.28, 0.28)]
        return ((towards(at, way + 90, left), way) for at, way in self._middle for left in asides)

    def drawback(self, point: Point) -> float:
        return 2 * aside if (aside := self.lane.distance(point)) < self.lane.width / 2 else 0

    def way_at(self, point: Point) -> float:
        return min(self._middle, key=lambda pose: math.dist(pose[0], point))[1]

    def is_blocked_by(self, fixed: Sequence[Outline]) -> bool:
        """Unless a car can pass along one of the walls."""
        aside = (self.lane.width - PASSAGE) / 2

        def is_met(left: float) -> bool:
            line = (Outline(towards(at, way + 90, left), PASSAGE / 2) for at, way in self._middle)
            return any(spot.first_within(fixed, 0) for spot in line)

        return bool(fixed) and is_met(aside) and is_met(-aside)


class DrawLane(WallPen):
    def __init__(self, bench: Workbench, keys: CourseKeys) -> None:
        super().__init__(bench, "lane", tr("Lane"))
        self.keys = keys

    def hint(self) -> str:
        return tr(
            "Draw the whole course in one stroke, in the way that cars go. It replaces the old one."
        )

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        box = box.inset(3, 3)
        line = smoothed([(box.x + x * box.width, box.y + y * box.height) for x, y in ICON])
        for colour, width in ((palette.INK, 9), (palette.ACCENT, 7), (palette.PAPER, 3)):
            canvas.line(line, stroke=colour, width=width)

    def turn_labels(self) -> tuple[str, str]:
        return tr("Narrower"), tr("Wider")

    def turn(self, steps: int) -> None:
        width = self.bench.habits.lane_width + steps * WIDTH_STEP
        self.set("lane_width", min(max(NARROWEST, width), WIDEST))

    def options(self) -> list[Option]:
        narrower, wider = super().options()
        mixed = (tr("Mixed"), tr("Rails, with banners on the inside of each bend."))
        width = Option("", Verbatim(f"{self.bench.habits.lane_width} mm"))
        walls = self.live_choices("lane_walls", {"mixed": mixed, **wall_kinds()})
        return [narrower, width, wider, *walls]

    def plan(self, stroke: list[Point], before: Things) -> tuple[Sequence[Change], Course] | str:
        lane = Lane.drawn(stroke, self.bench.habits.lane_width, self.table)
        if lane is None or not lane.walls:
            return tr("Hold the button down while you draw the whole course.")
        old = before.draft.value(self.keys.start)
        changes = [
            Put(self.keys.banners, _banners(lane, self.bench.habits.lane_walls)),
            Put(
                self.keys.start, {**(old if isinstance(old, dict) else {}), **lane.start.written()}
            ),
            Put(self.keys.gates, [gate.written() for gate in lane.gates]),
        ]
        return changes, Lap(lane)

    def remark(self, course: Course) -> str | None:
        if isinstance(course, Lap) and not course.lane.closed:
            return tr("Its ends are open, so cars drive back to the start over the table.")
        return None

    def mark(self, canvas: Canvas, point: Point) -> None:
        width, pixel = self.bench.habits.lane_width, self.bench.pixel
        loop = loop_of(self._stroke, width) if self._stroke else None
        line = held_within(loop or self._stroke or [point], self.table, width, closed=True)
        if len(line) < 2:
            fill = palette.faded(palette.WHITE, 0.3)
            canvas.circle(line[0], width / 2, fill=fill, stroke=palette.WHITE, width=2 * pixel)
            return
        line = [*line, line[0]] if loop else line
        # See-through, so that a drawing can be traced.
        wash = palette.faded(palette.GOLD if loop else palette.INK, 0.55 if loop else 0.35)
        canvas.line(line, stroke=wash, width=width)
        canvas.line(line, stroke=palette.WHITE, width=2.5 * pixel, dash=(8 * pixel, 8 * pixel))
        marks.dot(canvas, line[0], palette.GOLD, 8, pixel)


def _banners(lane: Lane, walls: str) -> list[dict[str, Any]]:
    def is_rail(inside: bool) -> bool:
        return walls == "rails" or (walls == "mixed" and not inside)

    return [w.written() | ({"rail": True} if is_rail(w.inside) else {}) for w in lane.walls]
