"""Dialogs that ask one thing: a line of text, or one of a few answers."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, wrapped
from game.engine.geometry import Point, Rect
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.ui.text_field import TextField
from game.view.hud import Hud
from game.words import tr

WIDTH, TEXT_SIZE, MOST_LINES = 760, 20, 12
LONGEST_NAME, LONGEST_LINE = 40, 2000

Choice = tuple[str, str, Callable[[], object] | None]
"""An id, a label, and what it does once the dialog has closed."""


class AskText(Dialog):
    """`suggestion` shows while nothing is typed; the answer is then empty.

    If `then` raises `BadInput`, the dialog comes back with the reason in place of `about`.
    """

    def __init__(
        self,
        app: App,
        title: str,
        then: Callable[[str], object],
        *,
        text: str = "",
        suggestion: str = "",
        about: str = "",
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(app)
        self.title, self.suggestion, self.about, self.then = title, suggestion, about, then
        self.field = TextField(text, longest)
        self.objection = ""

    def on_text(self, text: str) -> None:
        # The space that pressed the button which opened this arrives here too.
        if text != " " or (self.field.text and not self.field.selected):
            self.field.type(text)
            self.objection, self.app.focus = "", None

    def on_key(self, key: str, shift: bool) -> bool:
        return self.app.focus is None and self.field.on_key(key)

    def on_right_click(self, point: Point) -> None:
        self.app.paste()

    def _accept(self) -> None:
        self.app.pop()
        try:
            self.then(self.field.text.strip())
        except BadInput as objection:
            self.objection = str(objection)
            self.app.push(self)

    def draw(self, hud: Hud, area: Rect) -> None:
        remark = self.objection or self.about
        body = self.frame(hud, area, WIDTH, 290 if remark else 228, self.title)
        field, rest = body.split_y(52, 6)
        words, buttons = rest.split_y(-52, 6)
        self.field.draw(hud, field, self.suggestion)
        if remark:
            colour = palette.BAD if self.objection else palette.SOFT_INK
            hud.text(remark, words, 16, colour, align="centre")
        accept, cancel = buttons.columns(2, 14, 200)
        hud.button("accept", tr("OK"), accept, self._accept, primary=True)
        hud.button("cancel", tr("Cancel"), cancel, self.app.pop, key="escape")


def ask_for_path(app: App, title: str, what: str, then: Callable[[Path], object]) -> None:
    """For one that exists. It may be in quotes, as Windows copies it."""

    def typed(text: str) -> None:
        if text:
            if not os.path.exists(path := os.path.expanduser(text.strip("\"'"))):
                raise BadInput(tr("There is no such file or folder. Check its path."))
            then(Path(path).absolute())

    app.push(AskText(app, title, typed, suggestion=what, longest=LONGEST_LINE))


class AskChoice(Dialog):
    """Escape takes the last choice. Enter takes none, unless a harmless one is the `default`."""

    def __init__(
        self, app: App, title: str, question: str, *choices: Choice, default: str | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.question, self.choices, self.default = title, question, choices, default

    def _choose(self, then: Callable[[], object] | None) -> None:
        self.app.pop()
        if then:
            then()

    def draw(self, hud: Hud, area: Rect) -> None:
        size = TEXT_SIZE * hud.text_size
        lines = min(MOST_LINES, len(wrapped(self.question, WIDTH - 56, size)))
        body = self.frame(hud, area, WIDTH, 182 + lines * size * LINE_HEIGHT, self.title)
        question, buttons = body.split_y(-52, 20)
        hud.text(self.question, question, TEXT_SIZE, align="centre")
        cells = buttons.columns(len(self.choices), 14, 260)
        for (id, label, then), cell in zip(self.choices, cells, strict=True):
            key = "escape" if id == self.choices[-1][0] else None
            choose = partial(self._choose, then)
            hud.button(id, label, cell, choose, primary=id == self.default, key=key)
