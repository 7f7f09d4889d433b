"""A line of text that a player types."""

from game.art import palette
from game.art.raster.lettering import text_width
from game.engine.geometry import Rect
from game.view.hud import Hud
from game.words import Verbatim

SIZE = 21


class TextField:
    """It starts all selected, so that typing replaces what it holds."""

    def __init__(self, text: str, longest: int) -> None:
        self.text, self.caret, self.selected = text, len(text), bool(text)
        self.longest = longest

    def type(self, typed: str) -> None:
        text, caret = ("", 0) if self.selected else (self.text, self.caret)
        typed = typed[: max(0, self.longest - len(text))]
        self.text, self.caret = text[:caret] + typed + text[caret:], caret + len(typed)
        self.selected = False

    def on_key(self, key: str) -> bool:
        end = len(self.text)
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": end}
        if key in places:
            self.caret, self.selected = min(max(0, places[key]), end), False
        elif key in ("backspace", "delete") and self.selected:
            self.type("")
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

    def draw(self, hud: Hud, box: Rect, suggestion: str) -> None:
        hud.box(box, fill=palette.WHITE, stroke=palette.ACCENT, width=2, rounding=10)
        room = box.inset(14, 8)
        size = SIZE * hud.text_size
        if not self.text:
            hud.text(suggestion, room.inset(4, 0), SIZE, palette.faded(palette.SOFT_INK, 0.6))
        first, last = self._in_view(room.width - 4, size)
        shown = self.text[first:last]
        if self.selected:
            hud.box(room._replace(width=text_width(shown, size)), fill=palette.GOLD, rounding=3)
        # Wrapping would drop the spaces at its start, and leave the caret adrift.
        indent = text_width(shown[: len(shown) - len(shown.lstrip())], size)
        hud.text(Verbatim(shown.lstrip()), room.moved(indent, 0), SIZE)
        x = room.x + text_width(self.text[first : self.caret], size)
        hud.line([(x, room.y), (x, room.bottom)], stroke=palette.ACCENT, width=2)

    def _in_view(self, width: float, size: float) -> tuple[int, int]:
        """As much as fits round the caret."""
        first = last = self.caret
        while first and text_width(self.text[first - 1 : last], size) < width:
            first -= 1
        while last < len(self.text) and text_width(self.text[first : last + 1], size) < width:
            last += 1
        return first, last
