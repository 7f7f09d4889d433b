"""Tools that put a new thing on the board: at a spot, or along a line."""

from functools import cached_property
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.board.lap import way_at
from game.editor.board.surfaces import nearest_side
from game.editor.board.things import Thing
from game.editor.fields import Field
from game.editor.text.changes import Add, Put, Steps
from game.editor.tools.picking import snapped_to_an_end
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, bearing, between
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.scene.nodes import Position
from game.formats.kinds.tokens import TokenType
from game.words import tr


def first_parts(field: Field) -> dict[str, Any]:
    """A value for each part that a new record needs besides its place."""
    needed = (part for part in field.parts.values() if part.required)
    return {part.key: part.first_value() for part in needed if part.key not in field.anchors}


class Maker(Tool):
    """Adds to a list of the file, or replaces the one thing of its kind."""

    def __init__(self, bench: Workbench, path: Steps, field: Field) -> None:
        super().__init__(bench, "-".join(map(str, path)), tr(field.noun))
        self.path, self.field = path, field

    def value_at(self, point: Point) -> Any:
        """What would be written for the pointer here, or None."""
        at = self.bench.things.surface.position(point)
        return {"at": at, **first_parts(self.field)} if self.field.parts and at is not None else at

    def makes(self, what: str) -> bool:
        return what == self.field.key

    @property
    def _new_path(self) -> Steps:
        return self.bench.next_path(self.path) if self.field.many else self.path

    def ghosts(self, point: Point) -> list[Thing]:
        value = self.value_at(point)
        thing = self.bench.things.thing(self._new_path, self.field, value)
        return [thing] if thing else []

    def release(self, point: Point) -> None:
        self.write(self.value_at(point))

    def write(self, value: Any) -> None:
        old = self.bench.things.draft.value(self.path)
        if value is None:
            return
        if self.field.many:
            self.bench.change([Add(self.path, value)], self._new_path)
        else:
            value = {**old, **value} if isinstance(old, dict) and self.field.parts else value
            self.bench.change([Put(self.path, value)], self.path)

    def hint(self) -> str:
        about = f" {tr(self.field.about)}" if self.field.about else ""
        return tr("Click where it goes.") + about

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        canvas.oval(box.inset(2), fill=palette.WHITE, stroke=palette.INK, width=2)
        canvas.oval(box.inset(box.width * 0.33), fill=palette.ACCENT)


class TokenMaker(Maker):
    def __init__(self, bench: Workbench, field: Field, type_id: str) -> None:
        super().__init__(bench, ("tokens",), field)
        self.type_id, self.id, self.turns = type_id, f"token-{type_id}", 0
        self.title = bench.things.title_of(type_id)

    @property
    def template(self) -> TokenType:
        return self.bench.things.types.templates[self.type_id]

    def makes(self, what: str) -> bool:
        return what == self.type_id

    @property
    def _is_long(self) -> bool:
        on_hexes = isinstance(self.bench.things.layout, HexLayout)
        return on_hexes and self.template.traits.get("hexes") == 2

    def hint(self) -> str:
        return f"{tr('Click to place it.')} {tr(self.template.description)}"

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        room = box.inset(-8, -2)
        if not self._portrait:
            canvas.picture(self.template.look, room)
            return
        picture, source = self._portrait
        scale = min(room.width / source.width, room.height / source.height)
        fitted = Rect.around(room.centre, source.width * scale, source.height * scale)
        canvas.inset(picture, source, fitted)

    @cached_property
    def _portrait(self) -> tuple[Canvas, Rect] | None:
        """As it would stand on the board, if its look alone does not show that."""
        things, kind = self.bench.things, self.template
        if kind.look.image and not kind.children:
            return None
        spot = things.layout.map.squares // 2 if things.route else None
        at = things.surface.position(things.layout.bounds.centre) if spot is None else spot
        if (thing := things.thing(self.path, self.field, {"type": self.type_id, "at": at})) is None:
            return None
        picture = Canvas()
        for piece in thing.drawn:
            piece.paint(picture)
        return picture, Rect.enclosing([end for piece in thing.drawn for end in piece.corners()])

    def turn_labels(self) -> tuple[str, str] | None:
        turns = self._is_long or self.bench.turn_step(self.template)
        return (tr("Turn left"), tr("Turn right")) if turns else None

    def turn(self, steps: int) -> None:
        self.turns += steps

    def value_at(self, point: Point) -> Any:
        if (at := self.bench.things.surface.position(point)) is None:
            return None
        value: dict[str, Any] = {"type": self.type_id, "at": at}
        if self._is_long:
            value["side"] = hex_grid.turned("e", self.turns)
        elif step := self.bench.turn_step(self.template):
            way = way_at(self.bench.things, point) if self._drives_cars_on else None
            if angle := (round((way or 0) / step) - self.turns) * step % 360:
                value["angle"] = angle
        return value

    @cached_property
    def _drives_cars_on(self) -> bool:
        things = self.bench.things
        at = things.surface.position(things.layout.bounds.centre)
        thing = things.thing(self.path, self.field, {"type": self.type_id, "at": at})
        return bool(thing and thing.drives_cars_on)

    def release(self, point: Point) -> None:
        """A second click on a spot selects the token there, instead of hiding it under its twin."""
        if value := self.value_at(point):
            for thing in self.bench.things.all:
                if thing.part("type") == self.type_id and value["at"] in thing.grips.values():
                    self.bench.selected = thing.path
                    return
            self.write(value)


class LineMaker(Maker):
    """Drag from end to end, or click one end and then the other."""

    _start: Position = None

    def hint(self) -> str:
        if self._start is not None:
            return tr("Now its other end. Escape cancels.")
        about = f" {tr(self.field.about)}" if self.field.about else ""
        return tr("Drag from one end to the other.") + about

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        ends = [(box.x - 3, box.bottom - 5), (box.right + 3, box.y + 5)]
        colour = palette.ACCENT if self.path[0] == "map" else palette.GOLD
        canvas.line(ends, stroke=palette.INK, width=10)
        canvas.line(ends, stroke=colour if self.field.many else palette.WHITE, width=7)
        if not self.field.many:
            for share in (0.3, 0.5, 0.7):
                canvas.circle(between(ends[0], ends[1], share), 2.6, fill=palette.INK)
        for end in ends:
            canvas.circle(end, 5.5, fill=palette.WHITE, stroke=palette.INK, width=2)

    def _first_end(self, point: Point) -> Position:
        return snapped_to_an_end(self.bench, point) or self.bench.things.surface.position(point)

    def press(self, point: Point) -> bool:
        if self._start is None:
            self._start = self._first_end(point)
        return True

    def release(self, point: Point) -> None:
        if value := self.value_at(point):
            self._start = None
            self.write(value)

    def cancel(self) -> bool:
        start, self._start = self._start, None
        return start is not None

    def value_at(self, point: Point) -> Any:
        surface, start = self.bench.things.surface, self._start
        if start is None:
            return None
        end = snapped_to_an_end(self.bench, point) or surface.line_end(start, point)
        if end in (None, start):
            return None
        value = {"from": start, "to": end, **first_parts(self.field)}
        if "facing" in value:
            # To the left of the stroke, which is east for a line drawn down the board.
            left = bearing(surface.point(start), surface.point(end)) + 90
            by_side = set(self.field.parts["facing"].choices) == set(hex_grid.SIDES)
            if by_side:
                aside = [nearest_side(left + turn) for turn in (-29, 29)]
                value["facing"] = min(aside, key=len)  # "e" or "w" where one of them will do
            elif self.field.parts["facing"].kind == "number":
                value["facing"] = round(left) % 360
        return value

    def mark(self, canvas: Canvas, point: Point) -> None:
        at, pixel = self._first_end(point) if self._start is None else self._start, self.bench.pixel
        if at is not None:
            end = self.bench.things.surface.point(at)
            canvas.circle(end, 6 * pixel, fill=palette.GOLD, stroke=palette.INK, width=2 * pixel)
