"""The canvas for panels and buttons. A screen describes all of it anew whenever it changes."""

from collections.abc import Callable
from dataclasses import dataclass

from game.art import palette
from game.art.canvas import Canvas, plain_look
from game.engine.geometry import Rect
from game.formats.kinds.games import Racer


@dataclass(frozen=True)
class Control:
    id: str
    box: Rect
    on_click: Callable[[], object] | None
    key: str | None
    default: bool


class Hud(Canvas):
    """Units are pixels of a 1280 by 720 window, y down; the window scales them."""

    def __init__(self, pointed: str | None = None, text_size: float = 1) -> None:
        super().__init__(y_up=False)
        self.text_size = text_size
        self.pointed = pointed
        """The id of the control under the pointer, or with the keyboard's focus."""
        self.controls: list[Control] = []
        self.explanation: tuple[str, str] | None = None
        """Set a title and a sentence for the control that is pointed at."""

    def control(
        self,
        id: str,
        box: Rect,
        on_click: Callable[[], object] | None = None,
        *,
        key: str | None = None,
        default: bool = False,
    ) -> bool:
        """Make a box clickable, and say whether it is pointed at.

        `key` presses it too: a letter, a digit, "space" and so on. Enter presses the `default`.
        """
        self.controls.append(Control(id, box, on_click, key, default))
        return self.pointed == id

    def panel(self, box: Rect, fill: str = palette.PAPER, border: str | None = None) -> None:
        self.box(box, fill=fill, stroke=border, width=3, rounding=14, shadow=3)

    def button(
        self,
        id: str,
        label: str,
        box: Rect,
        on_click: Callable[[], object] | None,
        *,
        primary: bool = False,
        selected: bool = False,
        key: str | None = None,
        size: float = 18,
    ) -> bool:
        """A button, greyed out if `on_click` is None. Enter presses the `primary` one."""
        pointed = self.control(id, box, on_click, key=key, default=primary)
        fill = palette.ACCENT if primary else palette.GOLD if selected else palette.CARD
        if on_click is None:
            self.box(box, fill=palette.faded(palette.EDGE, 0.4), rounding=10)
            ink = palette.faded(palette.SOFT_INK, 0.7)
        else:
            face = palette.lighter(fill, 0.22) if pointed else fill
            self.box(box.moved(0, 3), fill=palette.darker(fill, 0.3), rounding=10)
            self.box(box, fill=face, stroke=palette.darker(fill, 0.3), width=1.5, rounding=10)
            ink = palette.ink_on(fill)
        self.text(label, box.inset(min(8, box.width / 8), 2), size, ink, bold=True, align="centre")
        return pointed

    def icon_button(
        self,
        id: str,
        image: str,
        box: Rect,
        on_click: Callable[[], object] | None,
        *,
        selected: bool = False,
        key: str | None = None,
    ) -> bool:
        pointed = self.button(id, "", box, on_click, selected=selected, key=key)
        side = min(box.width, box.height) * 0.6
        look = plain_look(image=image, colour=palette.INK)
        self.picture(look, Rect.around(box.centre, side, side), opacity=1 if on_click else 0.35)
        return pointed

    def badge(self, racer: Racer, box: Rect) -> None:
        """A racer's portrait, with the colour and symbol of their car."""
        counter = plain_look(colour=racer.colour, symbol=racer.symbol)
        side = min(box.width, box.height)
        box = Rect.around(box.centre, side, side)
        if racer.portrait is None:
            self.picture(counter, box)
            return
        self.picture(plain_look(image=racer.portrait, colour=racer.colour), box)
        self.picture(
            counter, Rect(box.x + side * 0.62, box.y + side * 0.62, side * 0.4, side * 0.4)
        )
