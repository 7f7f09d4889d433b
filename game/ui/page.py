"""What the app asks of a screen. Points are in the HUD's units."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from game.art.canvas import Canvas
from game.art.pieces import Piece
from game.engine.geometry import Point, Rect
from game.ui.camera import Camera
from game.view.hud import Hud


@dataclass(frozen=True)
class Board:
    """A board to draw behind a screen's HUD, from the bottom up."""

    camera: Camera
    backdrop: Canvas
    under: Canvas
    pieces: dict[str, Piece]
    over: Canvas


class Page(ABC):
    dialog: ClassVar[bool] = False
    """Whether the screen below shows through."""

    @abstractmethod
    def draw(self, hud: Hud, area: Rect) -> None: ...

    def on_show(self) -> None:
        """This screen has come to the top."""

    def on_close(self) -> None:
        """This screen has left the stack."""

    def board(self, area: Rect) -> Board | None:
        return None

    def update(self, seconds: float) -> bool:
        """True if the screen must be drawn again."""
        return False

    def on_key(self, key: str, shift: bool) -> bool:
        """True takes the key from the controls."""
        return False

    def on_text(self, text: str) -> None:
        """Characters were typed."""

    def on_paste(self, text: str) -> bool:
        """True takes the clipboard's text whole, which is otherwise typed."""
        return False

    def on_drop(self, path: Path, point: Point) -> bool:
        """A file was dropped on the window. True takes it, and it is not opened."""
        return False

    def before_leaving(self, then: Callable[[], object]) -> None:
        """This screen is to be closed. Call `then`, after asking if that would lose anything."""
        then()

    def rescue(self) -> str | None:
        """After an error, before this screen is closed: keep unsaved work, and say where."""
        return None

    def on_press(self, point: Point) -> None:
        """The left button went down outside every control."""

    def on_drag(self, point: Point) -> None:
        """The pointer moved after `on_press`."""

    def on_release(self, point: Point) -> None:
        """The button came up after `on_press`."""

    def on_right_click(self, point: Point) -> None:
        """The right button went down."""

    def on_scroll(self, steps: float) -> None:
        """The wheel turned; away from the player is positive. Only a board gets fractions."""
