"""Dialogs that ask one thing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.geometry import Rect
from game.ui.screens.screen import Dialog
from game.ui.text_field import TextField
from game.view.hud import Hud
from game.words import tr

if TYPE_CHECKING:
    from game.ui.app import App


class AskText(Dialog):
    """`suggestion` shows while nothing is typed; the answer is then empty."""

    def __init__(
        self, app: "App", title: str, suggestion: str, then: Callable[[str], None], text: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self.suggestion, self.then = title, suggestion, then
        self.field = TextField(text)

    def on_text(self, text: str) -> None:
        # The space that pressed the button which opened this arrives here too.
        self.field.type(text if self.field.text else text.strip())

    def on_key(self, key: str, shift: bool) -> bool:
        return self.field.on_key(key)

    def _accept(self) -> None:
        self.app.pop()
        self.then(self.field.text.strip())

    def draw(self, hud: Hud, area: Rect) -> None:
        field, buttons = self.frame(hud, area, 620, 230, self.title).rows(2, 24)
        self.field.draw(hud, field, self.suggestion)
        accept, cancel = buttons.columns(2, 14, 200)
        hud.button("accept", tr("OK"), accept, self._accept, primary=True)
        hud.button("cancel", tr("Cancel"), cancel, self.app.pop, key="escape")


class AskChoice(Dialog):
    """Each choice is an id, a label and what it does. Escape takes the last."""

    def __init__(
        self, app: "App", title: str, question: str, *choices: tuple[str, str, Callable[[], object]]
    ) -> None:
        super().__init__(app)
        self.title, self.question, self.choices = title, question, choices

    def draw(self, hud: Hud, area: Rect) -> None:
        question, buttons = self.frame(hud, area, 760, 310, self.title).split_y(-52, 16)
        hud.text(self.question, question, 20, align="centre")
        cells = buttons.columns(len(self.choices), 14, 260)
        for choice, cell in zip(self.choices, cells, strict=True):
            id, label, then = choice

            def choose(then: Callable[[], object] = then) -> None:
                self.app.pop()
                then()

            hud.button(
                id, label, cell, choose, key="escape" if choice is self.choices[-1] else None
            )
