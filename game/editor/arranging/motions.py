"""Shifts, turns and mirrors, and what each makes of a thing as the file has it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.editor.board.surfaces import GRID, nearest_side
from game.editor.board.things import Thing, Things
from game.editor.text.spans import key_for
from game.engine.geometry import Point, Rect
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import Hex
from game.engine.layouts.table import TableLayout
from game.engine.outline import rotated
from game.engine.scene.nodes import Position


@dataclass(frozen=True)
class Motion:
    """Left and right are swapped about the pivot, then it turns about that, then it shifts."""

    shift: Point = (0, 0)
    turn: float = 0
    mirrored: bool = False
    pivot: Point = (0, 0)
    squares: int = 0
    """What stands on a road goes this far along it instead. If mirrored, square 0 comes here."""
    upright: bool = False
    """Scenery only changes its place, so that no tree is stood on its head."""

    def point(self, point: Point) -> Point:
        across, up = point[0] - self.pivot[0], point[1] - self.pivot[1]
        across, up = rotated((-across if self.mirrored else across, up), self.turn)
        return (self.pivot[0] + across + self.shift[0], self.pivot[1] + up + self.shift[1])

    def angle(self, angle: float) -> float:
        return round((180 - angle if self.mirrored else angle) + self.turn, 3) % 360

    def hex(self, at: Hex) -> Hex:
        return hex_grid.hex_at(self.point(hex_grid.centre_of(at)))

    def square(self, at: int) -> int:
        return self.squares + (-at if self.mirrored else at)

    @property
    def only_shifts(self) -> bool:
        return not (self.turn % 360 or self.mirrored)

    def further(self, across: float, up: float) -> "Motion":
        return replace(self, shift=(self.shift[0] + across, self.shift[1] + up))


def shift_between(things: Things, moved: Sequence[Thing], start: Point, end: Point) -> Motion:
    """In the board's own steps. Scenery alone goes anywhere."""
    layout, across, up = things.layout, end[0] - start[0], end[1] - start[1]
    if is_free(moved):
        return Motion((across, up))
    if isinstance(layout, HexLayout):
        (x, y), (far_x, far_y) = (hex_grid.centre_of(hex_grid.hex_at(p)) for p in (start, end))
        return Motion((far_x - x, far_y - y))
    if things.route:
        return Motion((across, up), squares=layout.nearest(end) - layout.nearest(start))
    return Motion((round(across / GRID) * GRID, round(up / GRID) * GRID))


def is_free(moved: Sequence[Thing]) -> bool:
    return bool(moved) and all(thing.field.is_scenery for thing in moved)


def anchors_of(moved: Iterable[Thing], hexes: Iterable[Hex]) -> list[Point]:
    """The points that must stay on the board."""
    points = list(map(hex_grid.centre_of, hexes))
    for thing in moved:
        if thing.field.is_scenery:
            points.append(thing.middle)
        else:
            places = map(thing.surface.point, thing.grips.values())
            points += thing.line if thing.field.is_line else places
    return points


def held_on_board(things: Things, motion: Motion, points: Sequence[Point], free: bool) -> Motion:
    """Shifted back by what would jut out, if there is room for all of it."""
    layout = things.layout
    if not points or (things.route and not free):
        return motion
    if isinstance(layout, HexLayout) and not free:
        return _held_on_hexes(layout, motion, points)
    room = layout.top if isinstance(layout, TableLayout) else layout.bounds
    box = Rect.enclosing([motion.point(point) for point in points])
    across = max(0, room.x - box.x) - max(0, box.right - room.right)
    up = max(0, room.y - box.y) - max(0, box.bottom - room.bottom)
    whole = (math.copysign(math.ceil(abs(part) - 1e-6), part) for part in (across, up))
    return motion.further(*whole)


def _held_on_hexes(layout: HexLayout, motion: Motion, points: Sequence[Point]) -> Motion:
    rows = [hex_grid.hex_at(motion.point(point))[1] for point in points]
    down = max(0, -min(rows)) - max(0, max(rows) + 1 - layout.rows)
    motion = motion.further(down % 2 * hex_grid.HEX_WIDTH / 2, -down * hex_grid.ROW_HEIGHT)
    columns = [hex_grid.hex_at(motion.point(point))[0] for point in points]
    right = max(0, -min(columns)) - max(0, max(columns) + 1 - layout.columns)
    return motion.further(right * hex_grid.HEX_WIDTH, 0)


def carried(things: Things, thing: Thing, motion: Motion, *, by_anchor: bool = False) -> Any:
    """Its value after a motion. What the motion leaves as it is stays as it is spelt.

    Scenery hangs from the position nearest to it, unless it is carried `by_anchor`.
    """
    if not thing.field.parts:
        return _position(things, thing.grips[thing.path], motion)
    value = dict(thing.value)

    def put(key: str, new: Any) -> None:
        if new is None:
            value.pop(key_for(key, value), None)
        else:
            value[key_for(key, value)] = new

    if thing.field.is_scenery and thing.piece and not by_anchor:
        entry = things.layout.scenery_at("", motion.point(thing.middle), thing.piece.size[0])
        put("at", entry["at"])
        put("nudge", entry.get("nudge"))
        return value if motion.only_shifts or motion.upright else posed(thing, value, motion)
    for path, at in thing.grips.items():
        put(str(path[-1]), _position(things, at, motion))
    if thing.through:
        put("through", [round(part, 1) for part in motion.point(thing.through)])
    if things.route and isinstance(to := (thing.part("traits") or {}).get("leads_to"), int):
        put("traits", {**thing.part("traits"), "leads_to": motion.square(to)})
    if motion.only_shifts or things.route:
        return value
    for key in ("side", "facing"):
        if (way := thing.part(key)) in hex_grid.SIDES:
            put(key, nearest_side(motion.angle(hex_grid.angle_of(way))))
        elif isinstance(way, int | float):
            put(key, motion.angle(way))
    if _has_a_front(things, thing):
        angle = thing.part("angle")
        put("angle", motion.angle(angle if isinstance(angle, int | float) else 0) or None)
    return value


def posed(scenery: Thing, value: dict[str, Any], motion: Motion) -> dict[str, Any]:
    """Scenery's value, with its picture mirrored and turned."""
    assert scenery.piece is not None
    angle = motion.turn + scenery.piece.angle * (-1 if motion.mirrored else 1)
    pose = {"angle": round(angle, 3) % 360, "mirrored": scenery.piece.mirrored != motion.mirrored}
    pose = {key_for(key, value): new for key, new in pose.items()}
    return {key: new for key, new in (value | pose).items() if new or key not in pose}


def _position(things: Things, at: Position, motion: Motion) -> Position:
    if things.route:
        return motion.square(at)
    if isinstance(things.layout, HexLayout):
        return list(motion.hex(at))
    if isinstance(things.layout, TableLayout):
        return [round(part, 3 if motion.turn % 90 == 0 else 0) + 0 for part in motion.point(at)]
    return things.layout.position_at(motion.point(things.layout.point(at)))


def _has_a_front(things: Things, thing: Thing) -> bool:
    """A plain disc has none, and an `angle` on its line would only be noise."""
    if (kind := thing.template) is None or thing.part("side"):
        return "angle" in thing.field.parts and not thing.field.is_token
    if kind.children or isinstance(things.layout, HexLayout):
        return bool(kind.children)
    return not thing.is_round or bool(thing.part("angle"))
