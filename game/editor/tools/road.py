"""Tools that shape a road of squares."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.arranging.motions import Motion, posed
from game.editor.board.surfaces import RouteSurface
from game.editor.board.things import FORKS, ROUTE, Thing
from game.editor.fields import Field
from game.editor.text.changes import Add, Change, Put, Remove
from game.editor.tools.picking import Select
from game.editor.tools.placing import LineMaker
from game.editor.tools.tool import Option, Pen
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, nearest_on_segment, smoothed
from game.engine.layouts.path import ROAD_WIDTH, SQUARE
from game.engine.layouts.path_forks import JUNCTION
from game.words import tr

TARMAC = "#8d8a86"
BENDS = ((-0.1, 0.9), (0.25, -0.15), (0.7, 1.1), (1.1, 0.1))
# A drawn road keeps a point for about this many squares, which irons out a shaky hand.
SQUARES_A_POINT = 2
FEWEST_POINTS, MOST_POINTS = 8, 400


def _draw_road(canvas: Canvas, box: Rect) -> list[Point]:
    road = smoothed([(box.x + x * box.width, box.y + y * box.height) for x, y in BENDS])
    canvas.line(road, stroke=palette.INK, width=10)
    canvas.line(road, stroke=TARMAC, width=7)
    return road


def _draw_stroke(canvas: Canvas, stroke: list[Point]) -> None:
    if len(stroke) > 1:
        canvas.line(stroke, stroke=palette.INK, width=ROAD_WIDTH / 2 + 5)
        canvas.line(stroke, stroke=TARMAC, width=ROAD_WIDTH / 2)


def _route_of(bench: Workbench) -> RouteSurface:
    assert bench.things.route is not None
    return bench.things.route


class Bend(Select):
    free = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "bend", tr("Bend"))
        self._adding = False

    def hint(self) -> str:
        return tr("Drag a dot to bend the road. Click to add a dot, and right click to remove one.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        road = _draw_road(canvas, box)
        for point in (road[len(road) // 3], road[2 * len(road) // 3]):
            canvas.circle(point, 5, fill=palette.WHITE, stroke=palette.INK, width=2)

    @property
    def _adds(self) -> bool:
        return False

    def options(self) -> list[Option]:
        about = tr("The whole road, with its forks and its scenery.")
        mirror = Option("mirror", tr("Mirror"), self.mirror, about=about)
        return [mirror, *(replace(option, about=about) for option in super(Select, self).options())]

    def turn_labels(self) -> tuple[str, str]:
        return tr("Turn left"), tr("Turn right")

    def turn(self, steps: int) -> None:
        self._reshape(Motion(turn=-90 * steps))

    def mirror(self) -> None:
        self._reshape(Motion(mirrored=True))

    def _reshape(self, motion: Motion) -> None:
        route, things = _route_of(self.bench), self.bench.things
        x, y = Rect.enclosing(route.route).centre
        motion = replace(motion, pivot=(round(x), round(y)))

        def moved(points: Sequence[Point]) -> list[list[float]]:
            return [[round(part, 3) for part in motion.point(at)] for at in points]

        changes = [Put(ROUTE, moved(route.route))]
        for n, fork in enumerate(route.layout.map.forks):
            changes += [Put((*FORKS, n, "route"), moved(fork.route))] if fork.route else []
        for thing in things.all:
            if thing.field.is_scenery and motion.mirrored:
                changes.append(Put(thing.path, posed(thing, thing.value, motion)))
            if thing.field.is_scenery and thing.middle != thing.points[0]:
                about_square = replace(motion, pivot=thing.points[0])
                (x, y), unit = about_square.point(thing.middle), things.layout.scenery_unit
                aside = (x - thing.points[0][0], thing.points[0][1] - y)
                changes.append(Put((*thing.path, "nudge"), [round(mm / unit, 2) for mm in aside]))
        self.bench.change(changes, None)

    def makes(self, what: str) -> bool:
        return what == "route"

    def thing_at(self, point: Point) -> Thing | None:
        dots = (thing for thing in self.bench.things.all if thing.path[:2] == ROUTE)
        dot = min(dots, key=lambda thing: thing.distance(point))
        return dot if dot.distance(point) <= 1.5 * self.bench.reach else None

    def press(self, point: Point) -> bool:
        dot = self.thing_at(point)
        self.hold(dot, point)
        self._adding, self.bench.selected = dot is None, dot.path if dot else None
        return True

    def release(self, point: Point) -> None:
        if not self._adding:
            super().release(point)
            return
        route, self._adding = _route_of(self.bench), False
        dots = [route.point(at) for at in route.route]
        nearest = [nearest_on_segment(point, *ends) for ends in pairwise(dots)]
        index = 1 + min(range(len(nearest)), key=lambda i: math.dist(nearest[i], point))
        if math.dist(nearest[index - 1], dots[0]) < 1:  # before the start
            index = 0
        elif math.dist(nearest[index - 1], dots[-1]) < 1:  # past the end
            index = len(dots)
        self.bench.change([Add(ROUTE, route.position(point), index)], (*ROUTE, index))

    def cancel(self) -> bool:
        adding, self._adding = self._adding, False
        return super().cancel() or adding


class DrawRoad(Pen):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "draw", tr("Draw"))

    def hint(self) -> str:
        return tr("Draw a new road in one stroke, from start to finish. It keeps its squares.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        canvas.line(_draw_road(canvas, box), stroke=palette.WHITE, width=1.5, dash=(3, 4))

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, []
        drawn = sum(math.dist(*ends) for ends in pairwise(stroke))
        if drawn < 2 * SQUARE:
            self.bench.notice = tr("Hold the button down while you draw the whole road.")
            return
        length = _route_of(self.bench).layout.length
        count = min(max(FEWEST_POINTS, length / SQUARE / SQUARES_A_POINT), MOST_POINTS)
        kept = [stroke[0]]
        for passed in stroke[1:-1]:
            if min(math.dist(kept[-1], passed), 2 * math.dist(passed, stroke[-1])) >= drawn / count:
                kept.append(passed)
        (left, low, _, _), scale = Rect.enclosing(stroke), length / drawn
        route = [
            [round((x - left) * scale), round((y - low) * scale)] for x, y in (*kept, stroke[-1])
        ]
        if self.bench.things.layout.dressing.background:  # so that it can be kept under the road
            route = [list(_route_of(self.bench).position(at)) for at in (*kept, stroke[-1])]
        # The forks' own routes belonged to the old shape.
        forks = enumerate(_route_of(self.bench).layout.map.forks)
        stale: list[Change] = [Remove((*FORKS, n, "route")) for n, fork in forks if fork.route]
        self.bench.change([Put(ROUTE, route), *stale], None)

    def mark(self, canvas: Canvas, point: Point) -> None:
        _draw_stroke(canvas, self._stroke)


class DrawFork(LineMaker):
    """Drag from square to square along the way that it should take, or click the two."""

    def __init__(self, bench: Workbench, field: Field) -> None:
        super().__init__(bench, FORKS, field)
        self._stroke: list[Point] = []

    def hint(self) -> str:
        if self._start is not None:
            return super().hint()
        return tr("Draw a side road, from one square of the main road to another.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        x, y = box.centre
        arms = [[(x, box.bottom), (x, y + 2), (x + side * 13, box.y + 2)] for side in (-1, 1)]
        canvas.lines(map(smoothed, arms), stroke=palette.INK, width=10)
        canvas.lines(map(smoothed, arms), stroke=TARMAC, width=7)

    def press(self, point: Point) -> bool:
        self._stroke = [point]
        return super().press(point)

    def drag(self, point: Point) -> None:
        if self._stroke and math.dist(self._stroke[-1], point) > self.bench.reach / 2:
            self._stroke.append(point)

    def release(self, point: Point) -> None:
        super().release(point)
        self._stroke = []

    def cancel(self) -> bool:
        self._stroke = []
        return super().cancel()

    def value_at(self, point: Point) -> Any:
        if (value := super().value_at(point)) is None:
            return None
        route = _route_of(self.bench)
        start, end = sorted((value["from"], value["to"]))
        ends = route.layout.point(start), route.layout.point(end)
        stroke = self._stroke if start == value["from"] else self._stroke[::-1]
        bends: list[Point] = []
        for passed in stroke:
            if min(math.dist(passed, other) for other in (*ends, *bends[-1:])) > 1.6 * SQUARE:
                bends.append(passed)
        bends = bends[:: len(bends) // 100 + 1]
        length = sum(math.dist(*leg) for leg in pairwise([ends[0], *bends, ends[1]]))
        # With no bends drawn, it must bow out from a straight road.
        room = length - 2 * JUNCTION if bends else length + SQUARE
        value = {"from": start, "to": end, "squares": min(max(1, round(room / SQUARE)), 99)}
        # Written out, so that the tokens on it stay there when another fork is erased.
        value["first"] = (max(route.layout.squares) // 100 + 1) * 100 + 1
        return {**value, "route": [list(route.position(at)) for at in bends]} if bends else value

    def mark(self, canvas: Canvas, point: Point) -> None:
        _draw_stroke(canvas, self._stroke)
        super().mark(canvas, point)
