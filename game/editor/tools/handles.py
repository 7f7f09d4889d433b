"""The points of a selected thing that can be dragged to turn, bend or reshape it."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from game.art import palette
from game.art.canvas import Canvas
from game.editor.board.members import Member
from game.editor.board.things import Thing
from game.editor.drawing import marks
from game.editor.text.changes import Change, Put, Remove
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, bearing, nearest_on_segment, towards
from game.engine.layouts.table import TableLayout
from game.engine.outline import rotated
from game.engine.scene.nodes import Node

TURN_SNAP = 5
KNOB_GAP = 24
"""From a token's frame to the knob that turns it, in the HUD's units."""


class Handle(NamedTuple):
    kind: Literal["turn", "bend", "hinge", "corner", "size"]
    at: Point
    dragged_to: Callable[[Point], list[Change]]


def handles_of(bench: Workbench) -> list[Handle]:
    thing = bench.selection
    if thing and thing.field.is_scenery:
        return [_knob(bench, thing), _size_handle(bench, thing)]
    if thing is None or not isinstance(bench.things.layout, TableLayout):
        return []
    if thing.field.is_line and "through" in thing.field.parts:
        return [Handle("bend", thing.through or thing.middle, partial(_bent, bench, thing))]
    if member := bench.member:
        return list(_of_body(member))
    return [_knob(bench, thing)] if thing.node else []


def _knob(bench: Workbench, thing: Thing) -> Handle:
    assert thing.piece is not None
    reach = max(thing.frame.right, 0) + KNOB_GAP * bench.pixel
    return Handle("turn", towards(thing.middle, thing.piece.angle, reach), partial(_turned, thing))


def _size_handle(bench: Workbench, thing: Thing) -> Handle:
    """At a corner of its frame, clear of a picture however small."""
    assert thing.piece is not None
    (x, y), side, gap = thing.middle, thing.piece.size[0], 6 * bench.pixel
    across, up = rotated((thing.frame.right + gap, thing.frame.y - gap), thing.piece.angle)

    def resized(point: Point) -> list[Change]:
        share = (math.dist(point, (x, y)) - 1.4 * gap) / (math.hypot(across, up) - 1.4 * gap)
        layout = bench.things.layout
        entry = layout.scenery_at("", (x, y), max(side * share, layout.token_size / 4))
        return [Put((*thing.path, "size"), entry["size"])]

    return Handle("size", (x + across, y + up), resized)


def draw_handles(canvas: Canvas, bench: Workbench) -> None:
    pixel = bench.pixel
    for kind, at, _ in handles_of(bench):
        if kind == "turn" and (thing := bench.selection):
            foot = towards(at, bearing(at, thing.middle), (KNOB_GAP - 4) * pixel)
            marks.edged(canvas, [foot, at], palette.GOLD, 2, pixel)
        if kind in ("turn", "hinge"):
            marks.dot(canvas, at, palette.GOLD, 7, pixel)
            canvas.circle(at, 2 * pixel, fill=palette.INK)
        elif kind == "size":
            box = Rect.around(at, 11 * pixel, 11 * pixel)
            canvas.box(box, fill=palette.WHITE, stroke=palette.INK, width=1.6 * pixel)
        else:
            size = (9 if kind == "bend" else 6) * pixel
            diamond = [towards(at, angle, size) for angle in range(0, 360, 90)]
            canvas.polygon(diamond, fill=palette.WHITE, stroke=palette.INK, width=1.6 * pixel)


def _turned(thing: Thing, point: Point) -> list[Change]:
    angle = round(bearing(thing.middle, point) / TURN_SNAP) * TURN_SNAP % 360
    path = (*thing.path, "angle")
    return [Put(path, angle)] if angle else [Remove(path)] if thing.part("angle") else []


def _bent(bench: Workbench, thing: Thing, point: Point) -> list[Change]:
    """Back on the line between its ends, it is straight again."""
    path, at = (*thing.path, "through"), thing.surface.position(point)
    ends = thing.points[0], thing.points[1]
    if any(math.dist(p, nearest_on_segment(p, *ends)) < bench.reach / 2 for p in (point, at) if p):
        return [Remove(path)] if thing.through else []
    return [] if at is None else [Put(path, at)]


def _of_body(member: Member) -> Iterator[Handle]:
    node, body = member.node, member.node.template.body
    if body is None:
        return

    def hinged(point: Point) -> list[Change]:
        return member.changes(("body", "hinge"), _within(node, point))

    def reshaped(index: int, point: Point) -> list[Change]:
        points = [*body.points[:index], _within(node, point), *body.points[index + 1 :]]
        return member.changes(("body", "points"), points)

    if (body.hinge or body.motor) and not body.slide:
        yield Handle("hinge", _on_table(node, body.hinge or (0, 0)), hinged)
    for index, corner in enumerate(body.points if body.shape == "polygon" else ()):
        yield Handle("corner", _on_table(node, corner), partial(reshaped, index))


def _on_table(node: Node, own: Point) -> Point:
    x, y = rotated(own, node.angle)
    return (node.at[0] + x, node.at[1] + y)


def _within(node: Node, point: Point) -> Point:
    ahead, left = rotated((point[0] - node.at[0], point[1] - node.at[1]), -node.angle)
    return (round(ahead), round(left))
