"""The rubber."""

from game.art import palette
from game.art.canvas import Canvas
from game.editor.drawing import marks
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.words import tr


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
