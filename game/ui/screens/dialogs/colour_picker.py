"""Picks a colour: from swatches, from a field of shades, or by typing it."""

import colorsys
from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter, ValidationError

from game.art import palette
from game.engine.geometry import Point, Rect
from game.formats.model import Colour
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskText
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import Verbatim, tr

HUES = (4, 24, 44, 80, 130, 175, 205, 235, 280, 330)
# The saturation and the value of each row of swatches.
TONES = ((0.16, 0.98), (0.4, 0.95), (0.7, 0.9), (0.75, 0.66), (0.65, 0.4))
STRIPS = 48
_COLOUR: TypeAdapter[str] = TypeAdapter(Colour)


def read_colour(text: object) -> str | None:
    try:
        return _COLOUR.validate_python(text)
    except ValidationError:
        return None


def _spelt(hue: float, saturation: float, value: float) -> str:
    parts = colorsys.hsv_to_rgb(hue, saturation, value)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def draw_swatch(
    hud: Hud, id: str, colour: str | None, box: Rect, pick: Callable[[], object] | None
) -> bool:
    """A control that shows a colour and spells it. True if it is pointed at."""
    pointed, fill = hud.control(id, box, pick), colour or palette.WHITE
    hud.box(box, fill=fill, stroke=palette.INK, width=2.5 if pointed else 1.2, rounding=7)
    hud.text(Verbatim(colour or "–"), box.inset(4, 2), 13, palette.ink_on(fill), align="centre")
    return pointed


def pick_colour(
    app: App, title: str, colour: str | None, put: Callable[[str | None], None]
) -> None:
    app.push(ColourPicker(app, title, colour, put))


class ColourPicker(Dialog):
    """`put` gets the colour, or None for the usual one."""

    def __init__(
        self, app: App, title: str, colour: str | None, put: Callable[[str | None], None]
    ) -> None:
        super().__init__(app)
        self.title, self.put, self.before = title, put, colour
        self._shades = self._hues = Rect(0, 0, 0, 0)
        self._held: Rect | None = None
        self._take(colour or "#9a9a96")

    def _take(self, colour: str) -> None:
        self.colour = colour
        self.hsv = colorsys.rgb_to_hsv(*(part / 255 for part in palette.channels(colour)[:3]))

    def on_press(self, point: Point) -> None:
        self._held = next((box for box in (self._shades, self._hues) if box.contains(point)), None)
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        if box := self._held:
            across = min(max(0, (point[0] - box.x) / box.width), 1)
            down = min(max(0, (point[1] - box.y) / box.height), 1)
            hue, *shade = self.hsv
            self.hsv = (
                (hue, across, 1 - down) if box == self._shades else (down, shade[0], shade[1])
            )
            self.colour = _spelt(*self.hsv)

    def on_release(self, point: Point) -> None:
        self._held = None

    def _ask(self) -> None:
        def typed(text: str) -> None:
            if (colour := read_colour(text)) is None:
                raise BadInput(tr("Type a colour such as #ff8800."))
            self._take(colour)

        self.app.push(AskText(self.app, self.title, typed, text=self.colour))

    def _close_with(self, colour: str | None) -> None:
        self.app.pop()
        if colour != self.before:
            self.put(colour)

    def draw(self, hud: Hud, area: Rect) -> None:
        body, buttons = self.frame(hud, area, 800, 470, self.title).split_y(-48, 18)
        swatches, rest = body.split_x(420, 20)
        self._draw_swatches(hud, swatches)
        field, shown = rest.split_y(-52, 12)
        self._shades, self._hues = field.split_x(-34, 12)
        self._draw_field(hud)
        before, now = shown.split_x(90, 8)
        if self.before:
            hud.box(before, fill=self.before, stroke=palette.EDGE, rounding=7)
            hud.text(tr("Before"), before.inset(4), 13, palette.ink_on(self.before), align="centre")
        draw_swatch(hud, "type-colour", self.colour, now, self._ask)
        accept, usual, cancel = buttons.columns(3, 14, 220)
        hud.button("accept", tr("OK"), accept, partial(self._close_with, self.colour), primary=True)
        hud.button("usual", tr("The usual colour"), usual, partial(self._close_with, None))
        hud.button("cancel", tr("Cancel"), cancel, self.app.pop, key="escape")

    def _draw_swatches(self, hud: Hud, box: Rect) -> None:
        rows = [[_spelt(hue / 360, *tone) for hue in HUES] for tone in TONES]
        rows.append([_spelt(0.1, 0.04, 1 - step / 10.5) for step in range(len(HUES))])
        for down, (colours, row) in enumerate(zip(rows, box.rows(len(rows), 6), strict=True)):
            for across, cell in enumerate(row.columns(len(colours), 6)):
                colour = colours[across]
                pointed = hud.control(f"swatch-{down}-{across}", cell, partial(self._take, colour))
                edge = palette.INK if pointed else palette.darker(colour)
                hud.box(cell, fill=colour, stroke=edge, width=2.5 if pointed else 1, rounding=8)
                if colour == self.colour:
                    hud.circle(cell.centre, 7, fill=palette.ink_on(colour))

    def _draw_field(self, hud: Hud) -> None:
        shades, hues, (hue, saturation, value) = self._shades, self._hues, self.hsv
        for number, strip in enumerate(shades.columns(STRIPS)):
            wider = strip._replace(width=min(strip.width + 1, shades.right - strip.x))
            hud.box(wider, fill=_spelt(hue, number / (STRIPS - 1), 1), fade_to="#000000")
        for number, band in enumerate(hues.rows(6)):
            taller = band._replace(height=min(band.height + 1, hues.bottom - band.y))
            hud.box(taller, fill=_spelt(number / 6, 1, 1), fade_to=_spelt((number + 1) / 6, 1, 1))
        for box in (shades, hues):
            hud.box(box, stroke=palette.INK, width=1.5, rounding=2)
        spot = (shades.x + saturation * shades.width, shades.bottom - value * shades.height)
        slider = Rect.around((hues.centre[0], hues.y + hue * hues.height), hues.width + 8, 9)
        for ink, width in ((palette.INK, 5), (palette.WHITE, 2.5)):
            hud.circle(spot, 8, stroke=ink, width=width)
            hud.box(slider, stroke=ink, width=width, rounding=4)
