"""A tool for what stands on the edges between hexes."""

import math

from game.art import palette
from game.art.boards.hex import looks_of
from game.art.canvas import Canvas
from game.editor.board.surfaces import nearest_side
from game.editor.board.things import Thing
from game.editor.fields import Field
from game.editor.text.changes import Add, Change, Put, Remove, Steps
from game.editor.tools.hexes.brush import along, hexagon, layout_of
from game.editor.tools.placing import Maker, first_parts
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, bearing, between, towards, turn_between
from game.engine.layouts import hex_grid as grid
from game.engine.layouts.hex_grid import HEX_WIDTH, Edge
from game.words import tr


class EdgeMaker(Maker):
    """Walls, jumps, and whatever else is an `at` and a `side`."""

    def __init__(self, bench: Workbench, path: Steps, field: Field) -> None:
        super().__init__(bench, path, field)
        self.one_way = field.key != "walls"
        self.turns = 0
        self._stroke: list[Edge] = []
        self._last: Point = (0, 0)

    def hint(self) -> str:
        if self.one_way:
            return tr("Click inside a hex, by the side it leads out of. Drag along for more.")
        return tr("Click an edge between two hexes, or drag along edges. Click again to remove.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        corners, looks = hexagon(box), looks_of(layout_of(self.bench))
        canvas.polygon(corners, fill=looks.road.colour, stroke=palette.SOFT_INK)
        edge = [corners[4], corners[5], corners[0]]
        canvas.line(edge, stroke=palette.INK, width=7)
        canvas.line(edge, stroke=palette.GOLD if self.one_way else looks.walls, width=4)
        if self.one_way:
            arrow = [towards(box.centre, angle, 7) for angle in (-30, 90, 210)]
            canvas.polygon(arrow, fill=palette.ACCENT, stroke=palette.INK)

    def turn_labels(self) -> tuple[str, str]:
        return tr("Turn left"), tr("Turn right")

    def turn(self, steps: int) -> None:
        self.turns += steps

    def _edge_at(self, point: Point) -> Edge | None:
        """In the middle of a hex, where the keyboard's cursor is, Q and E choose the side."""
        if (at := self.bench.things.surface.position(point)) is None:
            return None
        if math.dist(grid.centre_of(at), point) < HEX_WIDTH / 8:
            return at, grid.turned("e", self.turns)
        return at, nearest_side(bearing(grid.centre_of(at), point))

    def value_at(self, point: Point) -> object:
        return self._value(edge) if (edge := self._edge_at(point)) else None

    def _value(self, edge: Edge) -> dict[str, object]:
        return {"at": edge[0], **first_parts(self.field), "side": edge[1]}

    def press(self, point: Point) -> bool:
        self._stroke, self._last = [edge] if (edge := self._edge_at(point)) else [], point
        return True

    def drag(self, point: Point) -> None:
        """Only edges that the stroke runs along join it, and all lead the way of the first."""
        heading = bearing(self._last, point)
        for passed in along(self._last, point) if self._stroke and self.field.many else ():
            if (edge := self._edge_at(passed)) is None:
                continue
            middle = between(*grid.edge_ends(*edge), 0.5)
            lengthwise = abs(abs(turn_between(heading, grid.angle_of(edge[1]))) - 90) < 50
            if math.dist(middle, passed) < HEX_WIDTH / 4 and lengthwise:
                if abs(grid.turns_between(self._stroke[0][1], edge[1])) > 1:
                    edge = _reverse(edge)
                fresh = not {edge, _reverse(edge)} & set(self._stroke)
                if fresh and not self.bench.things.layout.off_board(edge[0]):
                    self._stroke.append(edge)
        self._last = point

    def release(self, point: Point) -> None:
        stroke, self._stroke = self._stroke, []
        if not self.field.many:
            self.write(self._value(stroke[0]) if stroke else None)
            return
        there: dict[Edge, Thing] = {
            (next(iter(thing.grips.values())), thing.part("side")): thing
            for thing in self.bench.things.all
            if thing.path[:-1] == self.path
        }
        changes: list[Change] = []
        for edge in stroke:
            old = there.get(edge) or there.get(_reverse(edge))
            if old is None:
                changes.append(Add(self.path, self._value(edge)))
            elif self.one_way and edge not in there:
                changes += [Put((*old.path, "at"), edge[0]), Put((*old.path, "side"), edge[1])]
            elif len(stroke) == 1:
                changes.append(Remove(old.path))
        if changes:
            self.bench.change(changes, None)

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, []
        return bool(stroke)

    def ghosts(self, point: Point) -> list[Thing]:
        path, things = self.bench.next_path(self.path), self.bench.things
        made = [things.thing(path, self.field, self._value(edge)) for edge in self._stroke]
        return [thing for thing in made if thing] or super().ghosts(point)


def _reverse(edge: Edge) -> Edge:
    return grid.neighbour(*edge), grid.opposite(edge[1])
