"""Small dialogs: choose one of a few answers, or type a line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, text_width, wrapped
from game.engine.geometry import Rect
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr

WIDTH, TEXT_SIZE = 680, 19
LONGEST_TYPED = 2000


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], object] | None = None


class Question(Dialog):
    """Enter gives the first answer, and Escape the last."""

    def __init__(self, app: App, title: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.words, self.answers = title, words, answers

    def draw(self, hud: Hud, area: Rect) -> None:
        lines = min(12, len(wrapped(self.words, WIDTH - 56, TEXT_SIZE)))
        body = self.frame(hud, area, WIDTH, 176 + lines * TEXT_SIZE * LINE_HEIGHT, self.title)
        words, buttons = body.split_y(-50, 20)
        hud.text(self.words, words, TEXT_SIZE, align="centre")
        cells = buttons.columns(len(self.answers), 12, 240)
        for answer, cell in zip(self.answers, cells, strict=True):
            first, key = answer is self.answers[0], "escape" if answer is self.answers[-1] else None
            give = partial(self._give, answer)
            hud.button(answer.id, answer.label, cell, give, primary=first, key=key)

    def _give(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()


class Line:
    """Text with a caret. It starts all selected, so that typing replaces it."""

    def __init__(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), bool(text)

    def write(self, typed: str) -> None:
        text, caret = ("", 0) if self.selected else (self.text, self.caret)
        if len(text) < LONGEST_TYPED:
            self.text, self.caret = text[:caret] + typed + text[caret:], caret + len(typed)
        self.selected = False

    def on_key(self, key: str) -> bool:
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": LONGEST_TYPED}
        if key in places:
            self.caret, self.selected = min(max(0, places[key]), len(self.text)), False
        elif key in ("backspace", "delete") and self.selected:
            self.write("")
        elif key == "backspace" and self.caret:
            self.caret -= 1
            self.on_key("delete")
        elif key == "delete":
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
        elif key == "ctrl+a":
            self.selected = True
        else:
            return False
        return True

    def draw(self, hud: Hud, box: Rect, size: float = 20) -> None:
        hud.box(box, fill=palette.WHITE, stroke=palette.INK, width=2, rounding=9)
        room, first, last = box.inset(12, 9), 0, self.caret
        while text_width(self.text[first:last], size) > room.width - 4:
            first += 1
        while last < len(self.text) and text_width(self.text[first : last + 1], size) < room.width:
            last += 1
        shown = self.text[first:last]
        if self.selected:
            hud.box(room._replace(width=text_width(shown, size)), fill=palette.GOLD, rounding=3)
        # Wrapping would drop the spaces at its start, and leave the caret adrift.
        indent = text_width(shown[: len(shown) - len(shown.lstrip())], size)
        hud.text(shown.lstrip(), room.moved(indent, 0), size)
        x = room.x + text_width(self.text[first : self.caret], size)
        hud.line([(x, room.y), (x, room.bottom)], stroke=palette.ACCENT, width=2)


class Typing(Dialog):
    def __init__(
        self, app: App, title: str, about: str, text: str, read: Callable[[str], Callable[[], None]]
    ) -> None:
        """`read` raises `BadInput`, or returns what to do once the dialog has closed."""
        super().__init__(app)
        self.title, self.about, self.line, self.read = title, about, Line(text), read
        self.objection: str | None = None

    def draw(self, hud: Hud, area: Rect) -> None:
        field, rest = self.frame(hud, area, WIDTH, 270, self.title).split_y(46, 8)
        about, buttons = rest.split_y(-48, 8)
        self.line.draw(hud, field)
        colour = palette.BAD if self.objection else palette.SOFT_INK
        hud.text(self.objection or self.about, about, 16, colour, align="centre")
        done, cancel = buttons.columns(2, 12, 200)
        hud.button("done", tr("Done"), done, self._finish, primary=True)
        hud.button("cancel", tr("Cancel"), cancel, self.app.pop, key="escape")

    def on_text(self, text: str) -> None:
        # The space that pressed the button to open this comes as text too.
        if not (self.line.selected and text == " "):
            self.line.write(text)
            self.objection = self.app.focus = None

    def on_key(self, key: str, shift: bool) -> bool:
        return self.app.focus is None and self.line.on_key(key)

    def _finish(self) -> None:
        try:
            then = self.read(self.line.text.strip())
        except BadInput as objection:
            self.objection = str(objection)
            return
        self.app.pop()
        then()
