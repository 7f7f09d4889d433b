"""Paints a ground on hexes: freehand, in a line, or over a whole patch."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.art import palette
from game.art.boards.hex import finish_of
from game.art.canvas import Canvas
from game.editor.drawing import marks
from game.editor.text.changes import Put, changed
from game.editor.text.rows import painted
from game.editor.tools.tool import Option, Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, between, towards
from game.engine.layouts import hex_grid as grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH, Hex
from game.engine.layouts.hex_map import Ground
from game.words import tr

WIDEST_BRUSH = 3


def along(start: Point, end: Point) -> Iterator[Point]:
    """Points close enough together that a quick stroke skips no hex and no edge."""
    steps = math.ceil(math.dist(start, end) / (HEX_WIDTH / 8)) or 1
    return (between(start, end, step / steps) for step in range(1, steps + 1))


def hexagon(box: Rect) -> list[Point]:
    return [towards(box.centre, 30 + 60 * corner, box.height * 0.56) for corner in range(6)]


def layout_of(bench: Workbench) -> HexLayout:
    assert isinstance(bench.things.layout, HexLayout)
    return bench.things.layout


def _patch_around(layout: HexLayout, start: Hex) -> set[Hex]:
    """The hexes of its ground that can be reached from it. A wall is an edge of the patch."""
    patch, frontier = {start}, [start]
    while frontier:
        at = frontier.pop()
        for side in grid.SIDES:
            near = grid.neighbour(at, side)
            alike = layout.characters.get(near) == layout.characters[start]
            if alike and near not in patch and not layout.has_wall(at, side):
                patch.add(near)
                frontier.append(near)
    return patch


def _line(start: Hex, end: Hex) -> list[Hex]:
    """One hex thick, with no gap."""
    steps, (x, y) = grid.distance(start, end), grid.centre_of(start)
    # A hair off the middle, so that a line along edges keeps to one side of them.
    points = (
        between((x + 0.01, y + 0.02), grid.centre_of(end), n / (steps or 1))
        for n in range(steps + 1)
    )
    return [grid.hex_at(point) for point in points]


class Brush(Tool):
    def __init__(
        self, bench: Workbench, character: str, ground: Ground, title: str, terrain: str
    ) -> None:
        super().__init__(bench, f"ground-{character}", title)
        self.terrain = terrain
        self.character, self.ground, self.radius = character, ground, 0
        self.colour = finish_of(layout_of(bench), ground).colour
        self._stroke: set[Hex] = set()
        self._last: Point | None = None
        self._first: Point = (0, 0)
        self._filled: tuple[object, set[Hex]] = (None, set())
        """The patch last pointed at, and its map."""

    def hint(self) -> str:
        how = {
            "brush": tr("Drag to paint hexes."),
            "line": tr("Drag from one end of the line to the other."),
            "fill": tr("Click a patch of one ground to paint it all."),
        }[self.bench.habits.brush]
        return how if self.title.startswith(self.terrain) else f"{self.terrain}. {how}"

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        canvas.polygon(hexagon(box), fill=self.colour, stroke=palette.INK, width=1.5)
        canvas.label(self.character, box.centre, 15, palette.ink_on(self.colour))

    def turn_labels(self) -> tuple[str, str]:
        return tr("Smaller"), tr("Larger")

    def turn(self, steps: int) -> None:
        self.radius = min(max(0, self.radius + steps), WIDEST_BRUSH)

    def options(self) -> list[Option]:
        kinds = {
            "brush": (tr("Brush"), tr("Drag to paint hexes.")),
            "line": (tr("Line"), tr("Drag from one end of the line to the other.")),
            "fill": (tr("Fill"), tr("Click a patch of one ground to paint it all.")),
        }
        sizes = [] if self.bench.habits.brush == "fill" else super().options()
        return [*self.choices("brush", kinds), *(replace(o, apart=o.id == "q") for o in sizes)]

    def makes(self, what: str) -> bool:
        return what == self.ground.terrain

    def _under(self, point: Point) -> set[Hex]:
        layout, at = layout_of(self.bench), grid.hex_at(point)
        if self.bench.habits.brush != "fill":
            return {near for near in grid.within(at, self.radius) if near in layout}
        if at in layout and (self._filled[0] is not layout or at not in self._filled[1]):
            self._filled = (layout, _patch_around(layout, at))
        return set(self._filled[1]) if at in layout else set()

    def press(self, point: Point) -> bool:
        self._stroke, self._first, self._last = self._under(point), point, point
        return True

    def drag(self, point: Point) -> None:
        if self.bench.habits.brush == "line":
            line = map(grid.centre_of, _line(grid.hex_at(self._first), grid.hex_at(point)))
            self._stroke = {at for middle in line for at in self._under(middle)}
        elif self.bench.habits.brush == "brush":
            for between_them in along(self._last or point, point):
                self._stroke |= self._under(between_them)
        self._last = point

    def release(self, point: Point) -> None:
        layout, stroke, character = self.bench.things.layout, self._stroke, self.character
        assert isinstance(layout, HexLayout)
        self.cancel()
        entry = Put(("map", "legend", character), self.ground.preset or self.ground.terrain)
        legend = [] if character in layout.legend else [entry]
        hexes = dict.fromkeys(sorted(stroke), character)
        # A stray letter reads as road.
        faulty = bool(self.bench.document.draft.last_checked.problems.errors)
        if any(faulty or layout.characters[at] != character for at in stroke):
            self.bench.rewrite(
                lambda t: painted(changed(t, legend), hexes),
                None,
                on_map=True,
                check_later=not legend,
            )

    def cancel(self) -> bool:
        stroke, self._stroke, self._last = self._stroke, set(), None
        return bool(stroke)

    def mark(self, canvas: Canvas, point: Point) -> None:
        edge, pixel = palette.darker(self.colour, 0.2), self.bench.pixel
        for at in sorted(self._stroke):
            canvas.polygon(grid.corners_of(at), fill=self.colour, stroke=edge, width=pixel)
        tip = self._under(point)
        canvas.area(map(grid.corners_of, tip), fill=palette.faded(self.colour, 0.8))
        marks.region(canvas, tip, palette.WHITE, 0.7 * pixel)
