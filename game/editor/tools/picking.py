"""Selects what is on the board, and moves it."""

import math
from dataclasses import replace

from game.art import palette
from game.art.canvas import Canvas
from game.editor.arranging.motions import Motion
from game.editor.arranging.moving import Group
from game.editor.board.hits import piece_under, things_within
from game.editor.board.members import members_of
from game.editor.board.things import Thing
from game.editor.drawing import marks
from game.editor.text.changes import Change, Put, Steps, expected
from game.editor.tools.handles import Handle, handles_of
from game.editor.tools.tool import Option, Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.engine.layouts.hex import HexLayout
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
        self._group: Group | None = None
        self._moving = self._boxing = False

    def hint(self) -> str:
        told = {
            "turn": tr("Drag it to move it, and its knob to turn it."),
            "bend": tr("Drag it or an end to move it, and its diamond to bend it."),
            "hinge": tr("Drag the gold pin to move the hinge."),
            "corner": tr("Drag a corner to change the shape."),
        }
        if (thing := self.bench.selection) and thing.field.is_scenery:
            return tr("Drag it to move it, its knob to turn it, and its square to size it.")
        for handle in handles_of(self.bench):
            return told[handle.kind]
        if self.bench.hexes or len(self.bench.paths) > 1:
            return tr("Drag any of them to move them all. A click with Shift adds or drops one.")
        return tr("Click a thing, or drag a box round several. Drag a thing or an end to move it.")

    def options(self) -> list[Option]:
        about = tr("Each click or box adds to the selection, as it does with Shift.")
        options = [self.switch("adding", tr("Add"), about)]
        if isinstance(self.bench.things.layout, HexLayout):
            about = tr("A box takes the painted hexes too.")
            options.append(self.switch("with_ground", tr("Ground"), about))
        return options

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        arrow = [(box.x + x * box.width, box.y + y * box.height) for x, y in ARROW]
        canvas.polygon(arrow, fill=palette.WHITE, stroke=palette.INK, width=2)

    @property
    def _adds(self) -> bool:
        return self.bench.shift or self.bench.habits.adding

    def press(self, point: Point) -> bool:
        bench, chosen, thing = self.bench, self.bench.selection, self.thing_at(point)
        if handle := self._handle_at(point):
            self.hold(chosen, point)
            self._handle = handle
            return True
        if chosen and chosen.field.is_line and self._end_of(chosen, point) and not _is_token(thing):
            thing = chosen
        in_group = bool(thing and thing.path in bench.paths) or (
            bool(bench.hexes) and bench.things.surface.position(point) in bench.hexes
        )
        self.hold(thing, point)
        if bench.shift or (not in_group and (thing is None or self._adds)):
            self._boxing = True
            return True
        if thing and not in_group:
            bench.selected = thing.path
        if thing and bench.selected:
            piece = piece_under(bench.things, thing, point)
            pairs = zip(members_of(thing), thing.family, strict=True)
            clicked = next((member.names for member, (_, own) in pairs if own is piece), None)
            # A first click shows the part that moves, whichever it falls on.
            bench.part = clicked if thing is chosen else None
        keeps_shape = thing and (thing.field.is_scenery or (thing.field.is_line and not self._end))
        if not bench.selected or (thing and keeps_shape and bench.things.is_loose(thing)):
            self._group = Group.of(bench)
        return True

    def take(self, box: Rect, *, adding: bool) -> None:
        """Select what is in a box."""
        bench, layout = self.bench, self.bench.things.layout
        paths = [thing.path for thing in things_within(bench.things, box)]
        hexes = bench.hexes if adding else frozenset()
        if isinstance(layout, HexLayout) and bench.habits.with_ground:
            hexes |= {at for at in layout.characters if box.contains(layout.point(at))}
        bench.paths = list(dict.fromkeys([*bench.paths, *paths])) if adding else paths
        bench.hexes = hexes

    def _click(self, thing: Thing | None) -> None:
        bench = self.bench
        if not self._adds:
            bench.selected = thing.path if thing else None
        elif thing and thing.path in bench.paths:
            bench.paths = [path for path in bench.paths if path != thing.path]
        elif thing:
            bench.paths = [*bench.paths, thing.path]

    def _handle_at(self, point: Point) -> Handle | None:
        near = (h for h in handles_of(self.bench) if math.dist(h.at, point) <= self.bench.reach)
        return min(near, key=lambda handle: math.dist(handle.at, point), default=None)

    def hold(self, thing: Thing | None, point: Point) -> None:
        self._held, self._from, self._moving = thing, point, False
        self._handle, self._group, self._boxing = None, None, False
        self._end = self._end_of(thing, point) if thing and thing.field.is_line else None

    def _end_of(self, line: Thing, point: Point) -> Steps | None:
        ends = zip(line.points, line.grips, strict=True)
        gap, path = min((math.dist(end, point), path) for end, path in ends)
        return path if gap <= 1.3 * self.bench.reach else None

    def drag(self, point: Point) -> None:
        self._moving |= math.dist(point, self._from) > self.bench.reach / 3

    def release(self, point: Point) -> None:
        held, group, moves = self._held, self._group, self._moves(point)
        if not self._moving:
            if not self._handle and (held or self._boxing):
                self._click(held)
        elif self._boxing:
            self.take(Rect.enclosing([self._from, point]), adding=self._adds)
        elif group and (motion := self._motion(point)):
            group.move(self.bench, motion)
        elif held and moves:
            self.bench.change(moves, held.path)
        self.cancel()

    def cancel(self) -> bool:
        busy = bool(self._held or self._group or self._boxing)
        self.hold(None, self._from)
        return busy

    def _motion(self, point: Point) -> Motion | None:
        """Of the group that is being dragged, if it has gone anywhere that it fits."""
        if self._group is None or not self._moving:
            return None
        motion = self._group.held(self._group.shifted(self._from, point))
        return motion if motion != Motion() and self._group.fits(motion) else None

    def _moves(self, point: Point) -> list[Change]:
        held = self._held
        if self._group:
            return self._group.changes(motion) if (motion := self._motion(point)) else []
        if held is None or self._boxing or not self._moving:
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

    def mark_ground(self, canvas: Canvas, point: Point) -> None:
        if self._group and self._group.hexes and (motion := self._motion(point)):
            ground = self._group.ground(motion)
            marks.ground(canvas, self.bench.things, {**self._group.vacated(), **ground})
            marks.region(canvas, ground, palette.WHITE, self.bench.pixel)

    def mark(self, canvas: Canvas, point: Point) -> None:
        bench = self.bench
        if self._boxing and self._moving:
            box = Rect.enclosing([self._from, point])
            for inside in things_within(bench.things, box):
                marks.ring(canvas, inside, palette.WHITE, bench.pixel)
            marks.band(canvas, box, bench.pixel)
        elif not (self._held or self._group or self._handle_at(point)):
            thing = self.thing_at(point)
            if thing and thing.path not in bench.paths:
                marks.ring(canvas, thing, palette.WHITE, bench.pixel)


def _is_token(thing: Thing | None) -> bool:
    return thing is not None and thing.field.is_token
