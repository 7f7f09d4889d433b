"""A part of the editor that does work of its own, beside the tool in hand."""

from pathlib import Path

from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect
from game.view.hud import Hud


class AddOn:
    """Every hook may be left as it is."""

    def update(self, seconds: float) -> bool:
        """Called at each frame. True if the screen must be drawn again."""
        return False

    def overlay(self, canvas: Canvas) -> None:
        """Draw on the board, in its coordinates: over the tokens, under the editor's marks."""

    def draw_over(self, hud: Hud, board: Rect, sidebar: Rect) -> None:
        """Draw on the screen, over the board's box or the panels at its right."""

    def on_drop(self, path: Path, point: Point | None) -> bool:
        """A file was dropped, perhaps at a point of the board. True takes it."""
        return False

    def step_back(self) -> bool:
        """Escape was pressed. True if that closed or stopped something."""
        return False

    def on_close(self) -> None:
        """The editor has closed."""
