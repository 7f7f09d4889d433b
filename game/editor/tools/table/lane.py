"""Draws a whole course in one stroke: its walls, its start and its gates."""

import math
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.art import palette
from game.art.canvas import Canvas
from game.editor.board.things import Thing, Things
from game.editor.document import Document
from game.editor.drawing import marks
from game.editor.text.changes import Put, Steps, changed
from game.editor.tools.tool import Option, Pen
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, smoothed
from game.engine.lanes import START_DEPTH, Lane, held_within, loop_of
from game.engine.layouts.table import TableLayout
from game.words import Verbatim, tr

NARROWEST, WIDEST, WIDTH_STEP = 110, 330, 20
ICON = ((0.5, 1), (1.2, 1), (1.2, -0.1), (0.7, -0.1), (0.5, 0.6), (-0.2, 0), (-0.2, 1), (0.5, 1))
# Each finds faults that the ones before it hid.
ROUNDS_OF_CHECKS = 3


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


class DrawLane(Pen):
    def __init__(self, bench: Workbench, keys: CourseKeys) -> None:
        super().__init__(bench, "lane", tr("Lane"))
        self.keys = keys
        self._last: tuple[list[Point], str] = ([], "")
        """The last stroke, and the file as it left it."""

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
        habits = self.bench.habits
        habits.lane_width = min(max(NARROWEST, habits.lane_width + steps * WIDTH_STEP), WIDEST)
        self._lay_again()

    def options(self) -> list[Option]:
        narrower, wider = super().options()
        walls = {
            "mixed": (tr("Mixed"), tr("Rails, with banners on the inside of each bend.")),
            "rails": (tr("Rails"), tr("Cars ride along them without crashing.")),
            "banners": (tr("Banners"), tr("Touching one is a crash.")),
        }
        choices = zip(walls, self.choices("lane_walls", walls), strict=True)
        width = Option("", Verbatim(f"{self.bench.habits.lane_width} mm"))
        return [
            narrower,
            width,
            wider,
            *(replace(o, act=partial(self._wall, w)) for w, o in choices),
        ]

    def _wall(self, walls: str) -> None:
        self.bench.habits.lane_walls = walls
        self._lay_again()

    def _lay_again(self) -> None:
        """So that the buttons also change the lane that has just been drawn."""
        stroke, text = self._last
        if text == self.bench.document.text and not self._stroke:
            self._lay(stroke)

    @property
    def _table(self) -> Rect:
        assert isinstance(self.bench.things.layout, TableLayout)
        return self.bench.things.layout.top

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, []
        self._lay(stroke)

    def _lay(self, stroke: list[Point]) -> None:
        bench = self.bench
        lane = Lane.drawn(stroke, bench.habits.lane_width, self._table) if stroke else None
        if lane is None or not lane.walls:
            bench.notice = tr("Hold the button down while you draw the whole course.")
            return
        old = bench.things.draft.value(self.keys.start)
        changes = [
            Put(self.keys.banners, _banners(lane, bench.habits.lane_walls)),
            Put(
                self.keys.start, {**(old if isinstance(old, dict) else {}), **lane.start.written()}
            ),
            Put(self.keys.gates, [gate.written() for gate in lane.gates]),
        ]

        def edit(text: str) -> str:
            text = _with_tokens_clear(changed(text, changes), lane, bench.document)
            self._last = (stroke, text)
            return text

        bench.rewrite(edit, None, on_map=True)
        if not (lane.closed or bench.notice):
            bench.notice = tr("Its ends are open, so cars drive back to the start over the table.")

    def mark(self, canvas: Canvas, point: Point) -> None:
        width, pixel = self.bench.habits.lane_width, self.bench.pixel
        loop = loop_of(self._stroke, width) if self._stroke else None
        line = held_within(loop or self._stroke or [point], self._table, width, closed=True)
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


def _with_tokens_clear(text: str, lane: Lane, document: Document) -> str:
    """Small tokens that the lane has walled off, or run into, are spread along it."""
    moved: set[Steps] = set()
    for _ in range(ROUNDS_OF_CHECKS):
        if (draft := document.drafted(text)).layout is None:
            break
        things = Things(draft)
        faulty = {thing.path for p in draft.problems if (thing := things.culprit(p))}
        tokens = [thing for thing in things.all if thing.field.is_token]
        strays = [t for t in tokens if t.path in faulty or _is_on_the_grid(t, lane)]
        strays = [t for t in strays if t.path not in moved and max(t.frame[2:]) < lane.width / 2]
        if not strays:
            break
        taken = [
            t.middle for t in tokens if t not in strays and lane.distance(t.middle) < lane.width / 2
        ]
        changes = []
        for thing in strays:
            taken.append(_roomiest(lane, taken))
            changes.append(Put((*thing.path, "at"), taken[-1]))
        moved |= {thing.path for thing in strays}
        text = changed(text, changes)
    return text


def _is_on_the_grid(token: Thing, lane: Lane) -> bool:
    grid, _ = lane.pose(lane.start.along - START_DEPTH / 2)
    return math.dist(token.middle, grid) < math.hypot(lane.width, START_DEPTH) / 2


def _roomiest(lane: Lane, taken: list[Point]) -> Point:
    """The spot on the lane that is furthest from the start and from the other tokens."""
    begin, aside = lane.start.along, lane.width / 8 * (-1) ** len(taken)
    last = begin + lane.length - 2 * START_DEPTH if lane.closed else lane.length
    spots = [lane.pose(begin + (last - begin) * step / 40, aside)[0] for step in range(2, 40)]
    others = [lane.pose(begin)[0], *taken]
    x, y = max(spots, key=lambda spot: min(math.dist(spot, other) for other in others))
    return (round(x), round(y))
