"""One page of the Looks shelf, and the rows that pages are made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from game.art import palette
from game.editor.panels.paging import Pager
from game.editor.panels.toolbox import Toolbox
from game.editor.text.changes import Steps
from game.editor.tools.tool import Tool
from game.engine.geometry import Rect
from game.engine.layouts import Layout
from game.ui.app import App
from game.view.hud import Hud

Row = tuple[Callable[[Hud, Rect], None], float]
"""What draws it, and its height."""
HEADING, BUTTON = 22, 36


class LooksPage(ABC):
    id: ClassVar[str]

    def __init__(self, app: App, toolbox: Toolbox, pager: Pager, title: str) -> None:
        self.app, self.toolbox, self.pager, self.title = app, toolbox, pager, title
        self.bench = toolbox.stage.bench

    @property
    def layout(self) -> Layout[Any]:
        return self.bench.things.layout

    def applies(self) -> bool:
        return True

    def tools(self) -> list[Tool]:
        return []

    def on_turned_to(self) -> None:
        """The author has pressed its tab."""

    def update(self) -> bool:
        """Called at each frame while it shows. True if it must be drawn again."""
        return False

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def draw(self, hud: Hud, box: Rect) -> None:
        for draw, row in self.pager.lay_out(hud, box, self.rows()):
            draw(hud, row)

    def path_of(self, key: str) -> Steps:
        """The track's key, unless only a map of its own has it. So a shared map stays shared."""
        draft = self.bench.things.draft
        on_map = draft.value((key,)) is None and draft.value(("map", key)) is not None
        return ("map", key) if on_map and draft.map_path is None else (key,)

    def if_editable(self, act: Callable[[], object]) -> Callable[[], object] | None:
        return act if self.bench.editable else None

    def button(
        self, id: str, label: str, act: Callable[[], object], about: str, selected: bool = False
    ) -> Row:
        def draw(hud: Hud, box: Rect) -> None:
            cell = box.split_y(BUTTON - 7)[0]
            if hud.button(id, label, cell, self.if_editable(act), selected=selected, size=14):
                hud.explanation = (label, about)

        return draw, BUTTON


def headed(title: str, rows: list[Row]) -> list[Row]:
    """The heading joins the first row, so that no page ends with it."""
    if not rows:
        return []
    return [(partial(_draw_headed, title, rows[0][0]), rows[0][1] + HEADING), *rows[1:]]


def _draw_headed(title: str, draw: Callable[[Hud, Rect], None], hud: Hud, box: Rect) -> None:
    heading, rest = box.split_y(HEADING)
    hud.text(title, heading.inset(3, 0), 14, palette.SOFT_INK, bold=True)
    draw(hud, rest)


def tile(hud: Hud, id: str, box: Rect, act: Callable[[], object] | None, chosen: bool) -> bool:
    """A card to draw a thumbnail on. True if it is pointed at."""
    pointed = hud.control(id, box, act)
    fill = palette.GOLD if chosen else palette.WHITE if pointed else palette.CARD
    edge, width = (palette.INK, 2.5) if chosen else (palette.EDGE, 1.5)
    hud.box(box, fill=fill, stroke=edge, width=width, rounding=9)
    return pointed
