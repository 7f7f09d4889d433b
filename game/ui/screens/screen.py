"""The bases of all screens and dialogs."""

from abc import ABC

from game.art import palette
from game.engine.geometry import Rect
from game.ui.app import App
from game.ui.page import Page
from game.view.hud import Hud


class Screen(Page, ABC):
    def __init__(self, app: App) -> None:
        self.app = app


class Dialog(Screen):
    dialog = True

    def frame(self, hud: Hud, area: Rect, width: float, height: float, title: str) -> Rect:
        """Dim what is behind, draw a titled panel, and return the room inside it."""
        hud.box(area, fill="#12201cb0")
        panel = Rect.around(area.centre, width, height)
        hud.panel(panel)
        heading, body = panel.inset(28, 22).split_y(44, 12)
        hud.text(title, heading, 32, palette.INK, bold=True, align="centre")
        return body
