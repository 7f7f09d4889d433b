"""What a click or a box takes: that which can be seen there."""

import math

from game.art.pieces import Piece
from game.editor.board.things import Thing, Things
from game.engine.geometry import Point, Rect
from game.engine.layouts.table import TableLayout

# Of the pointer's reach, the share within which it is right on a line.
ON_LINE = 0.5


def thing_under(things: Things, point: Point, reach: float) -> Thing | None:
    """The topmost that shows at the point. Failing that, the nearest within reach."""
    on_table = isinstance(things.layout, TableLayout)

    def rank(thing: Thing) -> tuple[float, ...] | None:
        if (distance := thing.distance(point)) > reach:
            return None
        if piece := piece_under(things, thing, point):
            # What lies flat, as a magnet's field does, must not hide a line that crosses it.
            flat = on_table and piece.look.layer < 0
            return (4 if thing.field.is_scenery else 3 if flat else 0, -piece.look.layer)
        if thing.piece:
            return None if thing.field.is_scenery else (5, reach * ON_LINE)
        if thing.field.is_line and min(math.dist(point, end) for end in thing.points) <= reach:
            return (1, distance)
        return (2 if distance <= reach * ON_LINE else 5, distance)

    standing = (thing for thing in reversed(things.all) if thing.surface is not things.route)
    ranked = [(place, thing) for thing in standing if (place := rank(thing))]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def piece_under(things: Things, thing: Thing, point: Point) -> Piece | None:
    """The topmost of a thing's pieces that shows at the point."""
    return next((p for p in reversed(thing.drawn) if things.masks.shows_at(p, point)), None)


def things_within(things: Things, box: Rect) -> list[Thing]:
    """A picture by its middle, and a line only if it lies wholly inside."""
    return [
        thing
        for thing in things.loose
        if all(map(box.contains, [thing.middle] if thing.piece else thing.line))
    ]
