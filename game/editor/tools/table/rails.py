"""A tool for banners that a car can ride round a bend."""

import math
from typing import Any

from game.art import palette
from game.art.canvas import Canvas
from game.editor.fields import Field
from game.editor.text.changes import Steps
from game.editor.tools.placing import LineMaker
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, bearing, between, towards
from game.words import tr

# Degrees of a circle, bulging to the left of the stroke. Below 0, to its right.
BENDS = (-180, -90, -45, 0, 45, 90, 180)


class RailMaker(LineMaker):
    def __init__(self, bench: Workbench, path: Steps, field: Field) -> None:
        super().__init__(bench, path, field)
        self.id, self.title, self.bend = "rail", tr("Rail"), 90

    def hint(self) -> str:
        if self._start is not None:
            return super().hint()
        return tr("Drag from one end to the other. Cars ride along it without crashing.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        corner = (box.right + 1, box.bottom - 1)
        bow = [towards(corner, angle, box.width - 3) for angle in range(180, 271, 10)]
        canvas.line(bow, stroke=palette.INK, width=9)
        canvas.line(bow, stroke=palette.WHITE, width=5)

    def turn_labels(self) -> tuple[str, str]:
        return tr("Bend left"), tr("Bend right")

    def turn(self, steps: int) -> None:
        self.bend = BENDS[min(max(0, BENDS.index(self.bend) - steps), len(BENDS) - 1)]

    def value_at(self, point: Point) -> Any:
        if (value := super().value_at(point)) is None:
            return None
        start, end = value["from"], value["to"]
        if self.bend:
            bulge = math.dist(start, end) / 2 * math.tan(math.radians(self.bend / 4))
            x, y = towards(between(start, end, 0.5), bearing(start, end) + 90, bulge)
            value["through"] = (round(x, 1), round(y, 1))
        return {**value, "rail": True}
