"""What every tool can do. Points are on the board."""

from abc import ABC, abstractmethod
from typing import ClassVar

from game.art.canvas import Canvas
from game.editor.board.things import Thing
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect


class Tool(ABC):
    free: ClassVar[bool] = False
    """Whether the keyboard's cursor moves freely, not from square to square."""

    def __init__(self, bench: Workbench, id: str, title: str) -> None:
        self.bench, self.id, self.title = bench, id, title

    @abstractmethod
    def hint(self) -> str:
        """How to use it, in a sentence."""

    @abstractmethod
    def draw_icon(self, canvas: Canvas, box: Rect) -> None: ...

    def thing_at(self, point: Point) -> Thing | None:
        """What a click here would pick up, or a right click remove."""
        return self.bench.things.under(point, self.bench.reach)

    def press(self, point: Point) -> bool:
        """False leaves the drag to pan the board."""
        return True

    def drag(self, point: Point) -> None:
        """The pointer moved after `press`."""

    def release(self, point: Point) -> None:
        """The file changes here, so that a whole drag is one step of undo."""

    def cancel(self) -> bool:
        """Drop what is half done. True if there was anything."""
        return False

    def turn_labels(self) -> tuple[str, str] | None:
        """What Q and E do to the tool itself, if anything."""
        return None

    def turn(self, steps: int) -> None:
        """Q is -1, and E is 1."""

    def ghosts(self, point: Point) -> list[Thing]:
        """What would be on the board if the button were let go here."""
        return []

    def mark(self, canvas: Canvas, point: Point) -> None:
        """Draw over the board."""
