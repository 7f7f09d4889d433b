"""How a node appears at one moment. Animations change pieces, never nodes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from game.art.canvas import Canvas
from game.art.silhouettes import look_of
from game.engine.geometry import Point, Rect, bearing, towards
from game.engine.layouts import Layout
from game.engine.outline import rotated
from game.engine.scene.nodes import Node, Scene
from game.formats.kinds.looks import Look
from game.formats.kinds.tokens import TokenType


@dataclass
class Piece:
    look: Look
    at: Point
    size: tuple[float, float]
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    stretch: bool = True
    """Its image fills `size`, whatever its own proportions."""
    mirrored: bool = False

    @property
    def box(self) -> Rect:
        return Rect.around(self.at, self.size[0] * self.scale, self.size[1] * self.scale)

    def covers(self, point: Point) -> bool:
        turned = bearing(self.at, point) - self.angle
        return self.box.contains(towards(self.at, turned, math.dist(self.at, point)))

    def corners(self) -> list[Point]:
        (x, y), (length, width) = self.at, self.box[2:]
        signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
        ends = (rotated((a * length / 2, b * width / 2), self.angle) for a, b in signs)
        return [(x + across, y + up) for across, up in ends]

    def paint(self, canvas: Canvas) -> None:
        pose = (self.box, self.angle, self.opacity)
        canvas.picture(self.look, *pose, stretch=self.stretch, mirrored=self.mirrored)


class _Parent(Piece):
    """A piece that takes its children's along as it moves, turns, swells or fades."""

    children: Sequence[Piece] = ()
    unseen = False
    """It only groups them."""

    def __setattr__(self, key: str, value: Any) -> None:
        before: Any = vars(self).get(key)
        object.__setattr__(self, key, value)
        if key not in ("at", "angle", "scale", "opacity") or not self.children:
            return
        x, y = self.at
        for child in self.children:
            if key == "at":
                child.at = (child.at[0] + x - before[0], child.at[1] + y - before[1])
            elif key == "angle":
                across, up = rotated((child.at[0] - x, child.at[1] - y), value - before)
                child.at, child.angle = (x + across, y + up), child.angle + value - before
            else:
                setattr(child, key, value)


def is_group(kind: TokenType) -> bool:
    """Whether it is a prefab with nothing of its own to draw."""
    return bool(kind.children) and kind.body is None and kind.look == Look()


def piece_of(node: Node, layout: Layout[Any]) -> Piece:
    at, angle = layout.pose(node)
    kind = node.template
    if is_group(kind):
        piece = _Parent(kind.look, at, layout.size_of(node), angle)
        piece.unseen = True
        return piece
    return Piece(look_of(kind), at, layout.size_of(node), angle, stretch=has_both_sides(kind))


def has_both_sides(kind: TokenType) -> bool:
    """Otherwise its image keeps its proportions."""
    return bool(kind.look.size or (kind.body and kind.body.shape != "disc"))


def pieces_of(scene: Scene, layout: Layout[Any]) -> dict[str, Piece]:
    """By node name, for each node that is on the board."""
    pieces = {node.name: piece_of(node, layout) for node in scene if node.at is not None}
    for node in scene:
        follows = node.offset is not None and node.offset.at is not None
        if follows and node.parent in pieces and node.name in pieces:
            parent = cast(_Parent, pieces[node.parent])
            parent.__class__ = _Parent
            parent.children = (*parent.children, pieces[node.name])
    return pieces


def bottom_up(pieces: dict[str, Piece]) -> list[tuple[str, Piece]]:
    """Those that are drawn, in that order."""
    drawn = (named for named in pieces.items() if not getattr(named[1], "unseen", False))
    return sorted(drawn, key=lambda named: (named[1].look.layer, named[1].scale))
