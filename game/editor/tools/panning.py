"""A tool that only moves the view."""

from game.art import palette
from game.art.canvas import Canvas
from game.editor.drawing import marks
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect, towards
from game.words import tr


class Pan(Tool):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench, "pan", tr("Pan"))

    def hint(self) -> str:
        return tr("Zoom in with the wheel, and drag to see another part of the board.")

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        for angle in range(0, 360, 90):
            marks.arrow(canvas, [box.centre, towards(box.centre, angle, 8)], palette.WHITE, 0.8)
        canvas.circle(box.centre, 2.6, fill=palette.WHITE)

    def press(self, point: Point) -> bool:
        return False
