"""Shows a long list a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.art import palette
from game.engine.geometry import Rect
from game.view.hud import Hud

T = TypeVar("T")
FOOTER = 28


class Pager:
    def __init__(self, id: str) -> None:
        self.id, self.page = id, 0
        self.box = Rect(0, 0, 0, 0)

    def turn(self, pages: int) -> None:
        self.page += pages

    def lay_out(
        self, hud: Hud, box: Rect, rows: Sequence[tuple[T, float]], show: T | None = None
    ) -> list[tuple[T, Rect]]:
        """Boxes for this page's rows, each given with its height. Draws the page buttons.

        It first turns to the page that has the row `show`.
        """
        self.box = box
        fits = sum(height for _, height in rows) <= box.height
        room = box.height if fits else box.height - FOOTER
        pages: list[list[tuple[T, Rect]]] = [[]]
        used = 0.0
        for row, height in rows:
            if used and used + height > room:
                pages.append([])
                used = 0
            pages[-1].append((row, Rect(box.x, box.y + used, box.width, min(height, room))))
            used += height
            self.page = len(pages) - 1 if row is show else self.page
        self.page = min(max(0, self.page), len(pages) - 1)
        if len(pages) > 1:
            back, number, on = box.split_y(4 - FOOTER)[1].columns(3, 6, 60)
            words = f"{self.page + 1} / {len(pages)}"
            hud.text(words, number, 13, palette.SOFT_INK, align="centre")
            for name, label, cell, step in (("back", "◄", back, -1), ("on", "►", on, 1)):
                turn = partial(self.turn, step) if 0 <= self.page + step < len(pages) else None
                hud.button(f"{self.id}-{name}", label, cell, turn, size=12)
        return pages[self.page]
