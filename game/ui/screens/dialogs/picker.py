"""A dialog that lists things to open, in pages."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.art import palette
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from game.formats.problems import Problems
from game.ui.app import App
from game.ui.screens.dialogs.reading import problems_page
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr

T = TypeVar("T")
ROWS = 6


class Row(NamedTuple):
    picture: Look | str
    title: str
    detail: str
    buttons: Sequence[tuple[str, str, Callable[[], object]]]
    """Each button's id, label and what it does."""
    trouble: bool = False


class Picker(Dialog, Generic[T]):
    """Only the rows on the page that shows are read."""

    def __init__(self, app: App, title: str, items: Sequence[T], if_empty: str = "") -> None:
        super().__init__(app)
        self.title, self.if_empty = title, if_empty
        self.fill(items)

    def fill(self, items: Sequence[T]) -> None:
        self.items, self.page = items, 0
        self._rows: dict[int, Row] = {}

    @abstractmethod
    def row(self, item: T, number: int) -> Row: ...

    def draw_footer(self, hud: Hud, box: Rect) -> None:
        """Anything beside the Close button."""

    def on_scroll(self, steps: float) -> None:
        last = max(0, len(self.items) - 1) // ROWS
        self.page = min(max(0, self.page + (1 if steps < 0 else -1)), last)

    def draw(self, hud: Hud, area: Rect) -> None:
        table, footer = self.frame(hud, area, 980, 670, self.title).split_y(-48, 16)
        if not self.items:
            hud.text(self.if_empty, table.inset(80), 21, palette.SOFT_INK, align="centre")
        numbers = range(self.page * ROWS, len(self.items))
        for number, box in zip(numbers, table.rows(ROWS, 8), strict=False):
            if number not in self._rows:
                self._rows[number] = self.row(self.items[number], number)
            _draw_row(hud, self._rows[number], box)
        rest, close = footer.split_x(-170, 14)
        rest, pages = rest.split_x(-130, 14)
        self.draw_footer(hud, rest)
        if len(self.items) > ROWS:
            back, on = pages.columns(2, 8)
            earlier = partial(self.on_scroll, 1) if self.page else None
            later = partial(self.on_scroll, -1) if len(numbers) > ROWS else None
            hud.button("pageup", "◄", back, earlier, key="pageup")
            hud.button("pagedown", "►", on, later, key="pagedown")
        hud.button("close", tr("Close"), close, self.app.pop, key="escape")


def _draw_row(hud: Hud, row: Row, box: Rect) -> None:
    hud.box(box, fill="#fbe0d8" if row.trouble else palette.WHITE, stroke=palette.EDGE, rounding=12)
    picture, rest = box.inset(10, 6).split_x(64, 12)
    words, buttons = rest.split_x(-128 * max(1, len(row.buttons)), 10)
    title, detail = words.split_y(28)
    hud.picture(row.picture, picture)
    hud.text(row.title, title, 20, bold=True)
    hud.text(row.detail, detail, 15, palette.BAD if row.trouble else palette.SOFT_INK, top=True)
    cells = buttons.inset(0, 11).columns(len(row.buttons), 8)
    for (id, label, on_click), cell in zip(row.buttons, cells, strict=True):
        hud.button(id, label, cell, on_click, selected=id == row.buttons[0][0], size=17)


def broken_row(app: App, path: Path, problems: Problems, number: int) -> Row:
    details = partial(app.push, problems_page(app, path.name, problems))
    buttons = [(f"problems-{number}", tr("Details"), details)]
    return Row("icons/warning", path.name, problems.errors[0].message, buttons, True)
