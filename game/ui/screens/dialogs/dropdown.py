"""A list of choices that drops from a button."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.geometry import Point, Rect
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.view.hud import Hud

ROW = 44


class Dropdown(Dialog):
    """`choices` has a label for each value. A click elsewhere, or Escape, closes it."""

    def __init__(
        self,
        app: App,
        under: Rect,
        choices: dict[Any, str],
        chosen: Any,
        then: Callable[[Any], None],
    ) -> None:
        super().__init__(app)
        self.under, self.choices, self.chosen, self.then = under, choices, chosen, then

    def _choose(self, value: Any) -> None:
        self.app.pop()
        self.then(value)

    def on_release(self, point: Point) -> None:
        self.app.pop()

    def on_key(self, key: str, shift: bool) -> bool:
        if key == "escape":
            self.app.pop()
        return key == "escape"

    def draw(self, hud: Hud, area: Rect) -> None:
        top, choices = self.under.bottom + 8, list(self.choices.items())
        rows = min(len(choices), int((area.bottom - top - 24) // ROW))
        columns = -(-len(choices) // rows)
        width = min(self.under.width * columns, area.width)
        panel = Rect(min(self.under.x, area.right - width), top, width, rows * ROW + 12)
        hud.box(area, fill="#12201c50")
        hud.panel(panel)
        cells = [c for column in panel.inset(8).columns(columns, 6) for c in column.rows(rows, 7)]
        for (value, label), cell in zip(choices, cells, strict=False):
            id, choose = f"choice-{value}".lower(), partial(self._choose, value)
            hud.button(id, label, cell, choose, selected=value == self.chosen, size=16)
