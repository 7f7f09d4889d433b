"""How a node appears at one moment. Animations change pieces, never nodes."""

import math
from dataclasses import dataclass
from typing import Any

from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, bearing, towards
from game.engine.layouts import Layout
from game.engine.scene.nodes import Node, Scene
from game.formats.looks import Look


@dataclass
class Piece:
    look: Look
    at: Point
    size: tuple[float, float]
    angle: float = 0
    scale: float = 1
    opacity: float = 1

    @property
    def box(self) -> Rect:
        return Rect.around(self.at, self.size[0] * self.scale, self.size[1] * self.scale)

    def covers(self, point: Point) -> bool:
        turned = bearing(self.at, point) - self.angle
        return self.box.contains(towards(self.at, turned, math.dist(self.at, point)))

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.look, self.box, self.angle, self.opacity, stretch=True)


def piece_of(node: Node, layout: Layout[Any]) -> Piece:
    at, angle = layout.pose(node)
    return Piece(node.template.look, at, layout.size_of(node), angle)


def pieces_of(scene: Scene, layout: Layout[Any]) -> dict[str, Piece]:
    """By node name, for each node that is on the board."""
    return {node.name: piece_of(node, layout) for node in scene if node.at is not None}


def bottom_up(pieces: dict[str, Piece]) -> list[tuple[str, Piece]]:
    return sorted(pieces.items(), key=lambda named: (named[1].look.layer, named[1].scale))
