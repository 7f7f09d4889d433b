"""Tools for what is on the board already: select and move, and erase."""

import math
from dataclasses import replace

from game.art import palette
from game.art.canvas import Canvas
from game.editor.board.members import members_of
from game.editor.board.things import Thing
from game.editor.drawing import marks
from game.editor.text.changes import Change, Put, Steps, expected
from game.editor.tools.handles import Handle, handles_of
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.engine.layouts.table import TableLayout
from game.engine.scene.nodes import Position
from game.words import tr

ARROW = ((0.25, 0), (0.25, 0.85), (0.46, 0.66), (0.6, 1), (0.75, 0.93), (0.61, 0.6), (0.88, 0.6))


def snapped_to_an_end(bench: Workbench, point: Point, but: tuple[Steps, ...] = ()) -> Position:
    """On a table, the end of a line near the point, so that banners meet with no gap."""
    things = bench.things
    if not isinstance(things.layout, TableLayout):
        return None
    lines = (thing for thing in things.all if thing.field.is_line)
    ends = [at for thing in lines for path, at in thing.grips.items() if path not in but]
    nearest = min(ends, key=lambda at: math.dist(at, point), default=None)
    return nearest if nearest and math.dist(nearest, point) <= bench.reach else None


class Select(Tool):
    def __init__(self, bench: Workbench, id: str = "select", title: str = "") -> None:
        super().__init__(bench, id, title or tr("Select"))
        self._held: Thing | None = None
        self._end: Steps | None = None
        self._handle: Handle | None = None
        self._from: Point = (0, 0)
        self._moving = False

    def hint(self) -> str:
        told = {
            "turn": tr("Drag it to move it, and its knob to turn it."),
            "bend": tr("Drag it or an end to move it, and its diamond to bend it."),
            "hinge": tr("Drag the gold pin to move the hinge."),
            "corner": tr("Drag a corner to change the shape."),
        }
        for handle in handles_of(self.bench):
            return told[handle.kind]
        return tr("Click a thing to select it, and drag it, or one of its ends, to move it.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        arrow = [(box.x + x * box.width, box.y + y * box.height) for x, y in ARROW]
        canvas.polygon(arrow, fill=palette.WHITE, stroke=palette.INK, width=2)

    def press(self, point: Point) -> bool:
        chosen = self.bench.selection
        thing = self.thing_at(point)
        if chosen and chosen.field.is_line and self._end_of(chosen, point):
            thing = chosen
        elif handle := self._handle_at(point):
            self.hold(chosen, point)
            self._handle = handle
            return True
        self.hold(thing, point)
        self.bench.selected = thing.path if thing else None
        if thing:
            piece = thing.piece_under(point)
            pairs = zip(members_of(thing), thing.family, strict=True)
            clicked = next((member.names for member, (_, own) in pairs if own is piece), None)
            # A first click shows the part that moves, whichever it falls on.
            self.bench.part = clicked if thing is chosen else None
        return thing is not None

    def _handle_at(self, point: Point) -> Handle | None:
        near = (h for h in handles_of(self.bench) if math.dist(h.at, point) <= self.bench.reach)
        return min(near, key=lambda handle: math.dist(handle.at, point), default=None)

    def hold(self, thing: Thing | None, point: Point) -> None:
        self._held, self._from, self._moving = thing, point, False
        self._handle = None
        self._end = self._end_of(thing, point) if thing and thing.field.is_line else None

    def _end_of(self, line: Thing, point: Point) -> Steps | None:
        ends = zip(line.points, line.grips, strict=True)
        gap, path = min((math.dist(end, point), path) for end, path in ends)
        return path if gap <= 1.3 * self.bench.reach else None

    def drag(self, point: Point) -> None:
        self._moving |= math.dist(point, self._from) > self.bench.reach / 3

    def release(self, point: Point) -> None:
        held, moves = self._held, self._moves(point)
        self._held = None
        if held and moves:
            self.bench.change(moves, held.path)

    def cancel(self) -> bool:
        held, self._held = self._held, None
        return held is not None

    def _moves(self, point: Point) -> list[Change]:
        held = self._held
        if held is None or not self._moving:
            return []
        if self._handle:
            return self._handle.dragged_to(point)
        if self._end:
            return self._end_moves(held, self._end, point)
        across, up = point[0] - self._from[0], point[1] - self._from[1]
        starts = {path: held.surface.point(at) for path, at in held.grips.items()}
        ends = {p: held.surface.position((x + across, y + up)) for p, (x, y) in starts.items()}
        if len(ends) == 1 and None in ends.values():
            ends = dict.fromkeys(ends, held.surface.position(point))
        if None in ends.values() or ends == held.grips:
            return []
        if held.through:
            (x, y), path = held.through, next(iter(starts))
            (old_x, old_y), (new_x, new_y) = starts[path], held.surface.point(ends[path])
            ends[*held.path, "through"] = (round(x + new_x - old_x, 3), round(y + new_y - old_y, 3))
        return [Put(path, at) for path, at in ends.items()]

    def _end_moves(self, held: Thing, end: Steps, point: Point) -> list[Change]:
        """Banners that meet at this end stay joined."""
        joins = held.path[0] == "map"
        lines = [t for t in self.bench.things.all if joins and t.path[:-1] == held.path[:-1]]
        grips = [grip for line in lines or [held] for grip in line.grips.items()]
        joined = tuple(path for path, at in grips if at == held.grips[end])
        other = next(at for path, at in held.grips.items() if path != end)
        at = snapped_to_an_end(self.bench, point, joined) or held.surface.line_end(other, point)
        return [] if at in (None, other, held.grips[end]) else [Put(path, at) for path in joined]

    def ghosts(self, point: Point) -> list[Thing]:
        moved: dict[Steps, Thing] = {}
        things = self.bench.things
        for move in self._moves(point):
            if thing := things.at_path(move.path):
                thing = moved.get(thing.path, thing)
                inner = replace(move, path=("value", *move.path[len(thing.path) :]))
                value = expected({"value": thing.value}, inner)["value"]
                moved[thing.path] = things.remade(thing, value) or thing
        return list(moved.values())

    def mark(self, canvas: Canvas, point: Point) -> None:
        thing = None if self._held or self._handle_at(point) else self.thing_at(point)
        if thing and thing is not self.bench.selection:
            marks.ring(canvas, thing, palette.WHITE, self.bench.pixel)


class Erase(Tool):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "erase", tr("Erase"))

    def hint(self) -> str:
        return tr("Click a thing to remove it. A right click does this with any tool.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        def corners(*shares: Point) -> list[Point]:
            return [(box.x + x * box.width, box.y + y * box.height) for x, y in shares]

        rubber = corners((0.62, 0.05), (1, 0.42), (0.48, 0.95), (0.27, 0.95), (0, 0.68))
        tip = corners((0.24, 0.43), (0.62, 0.8), (0.48, 0.95), (0.27, 0.95), (0, 0.68))
        canvas.polygon(rubber, fill="#ef7fb0", stroke=palette.INK, width=2)
        canvas.polygon(tip, fill=palette.WHITE, stroke=palette.INK, width=2)

    def release(self, point: Point) -> None:
        if thing := self.thing_at(point):
            self.bench.delete(thing)

    def mark(self, canvas: Canvas, point: Point) -> None:
        if thing := self.thing_at(point):
            marks.ring(canvas, thing, palette.BAD, self.bench.pixel)
