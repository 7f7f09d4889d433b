"""The trophy shelf."""

from collections.abc import Sequence
from functools import partial

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Rect
from game.ui.screens.profiles.trophies import Trophy
from game.ui.signs import draw_tick
from game.view.hud import Hud
from game.words import tr

SHELVES, ON_A_SHELF = 3, 9
BACK_WALL = "#9a6a40"


def draw_trophy(hud: Hud, trophy: Trophy, box: Rect) -> None:
    """It stands on the bottom of the box. One that is yet to be won is only a shadow."""
    side = min(box.width, box.height)
    box = Rect(box.centre[0] - side / 2, box.bottom - side, side, side)
    middle = (box.centre[0], box.y + side * {"cup": 0.3, "star": 0.42}.get(trophy.shape, 0.37))
    colour = trophy.colour if trophy.won else palette.INK
    look = plain_look(image=f"trophies/{trophy.shape}", colour=colour)
    hud.picture(look, box, opacity=1 if trophy.won else 0.38)
    if not trophy.won:
        hud.label("?", middle, side * 0.26, palette.faded(palette.PAPER, 0.55))
    elif isinstance(trophy.emblem, str):
        hud.label(trophy.emblem, middle, side * (0.3 if len(trophy.emblem) < 2 else 0.21))
    else:
        hud.picture(trophy.emblem, Rect.around(middle, side * 0.38, side * 0.38))


class Shelf:
    """A plaque under it tells of the trophy that is pointed at, or was last pressed."""

    per_page = SHELVES * ON_A_SHELF

    def __init__(self) -> None:
        self.chosen: int | None = None

    def draw(self, hud: Hud, box: Rect, trophies: Sequence[Trophy]) -> None:
        cabinet, plaque = box.split_y(-58, 10)
        hud.box(cabinet, fill=palette.WOOD, stroke=palette.INK, width=2, rounding=12)
        cells = []
        for shelf in cabinet.inset(10).rows(SHELVES, 12):
            hud.box(shelf, fill=palette.darker(BACK_WALL, 0.2), fade_to=BACK_WALL, rounding=4)
            hud.box(shelf.split_y(-9)[1], fill=palette.darker(palette.WOOD, 0.2))
            cells += shelf.inset(10, 4).columns(ON_A_SHELF)
        told = self.chosen
        for number, (trophy, cell) in enumerate(zip(trophies, cells, strict=False)):
            if hud.control(f"trophy-{number}", cell, partial(setattr, self, "chosen", number)):
                told = number
            if trophy.won:
                hud.oval(cell.inset(-6, 0), fill="#ffe58a70", fade_to="#ffe58a00")
            draw_trophy(
                hud, trophy, cell.inset(-12 if hud.pointed == f"trophy-{number}" else -4, 0)
            )
        hud.box(plaque, fill=palette.CARD, stroke=palette.EDGE, width=2, rounding=12)
        if told is not None and told < len(trophies):
            _draw_plaque(hud, trophies[told], plaque.inset(16, 5))
        else:
            invitation = tr("Point at a trophy to see how it is won.")
            hud.text(invitation, plaque, 17, palette.SOFT_INK, align="centre")


def _draw_plaque(hud: Hud, trophy: Trophy, box: Rect) -> None:
    words, side = box.split_x(-180, 12)
    name, how = words.split_y(26)
    hud.text(trophy.name, name, 20, bold=True)
    hud.text(trophy.how, how, 15, palette.SOFT_INK)
    if trophy.won:
        draw_tick(hud, side.split_x(-34)[1])
        return
    bar = side.inset(0, 11)
    hud.box(bar, fill=palette.WHITE, stroke=palette.EDGE, rounding=13)
    if trophy.have:
        filled = max(bar.height, bar.width * trophy.have / trophy.need)
        hud.box(bar._replace(width=filled), fill=palette.GOLD, rounding=13)
    hud.label(f"{trophy.have:d} / {trophy.need}", bar.centre, 16)
