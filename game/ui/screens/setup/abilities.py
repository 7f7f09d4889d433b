"""What a racer can do, on its seat at set-up."""

from game.art import palette
from game.engine.geometry import Rect
from game.formats.kinds.games import Racer
from game.ui.app import App
from game.ui.screens.dialogs.reading import Reading
from game.view.hud import Hud
from game.words import tr

MOST_SHOWN = 4


def draw_abilities(app: App, hud: Hud, box: Rect, racer: Racer, id: str) -> None:
    """Each is explained in place if there is room. A press explains them all."""
    if not (talents := racer.talents()):
        return

    def explain() -> None:
        lines = [f"{tr(name)}: {tr(about)}" for name, about, _ in talents]
        app.push(Reading(app, tr(racer.name), lines))

    edge = palette.GOLD if hud.control(id, box, explain) else None
    shown = talents[:MOST_SHOWN]
    for (title, about, image), cell in zip(shown, box.columns(len(shown), 5), strict=True):
        hud.box(cell, fill=palette.faded(palette.WHITE, 0.75), stroke=edge, width=2, rounding=8)
        top, below = cell.inset(6, 2).split_y(min(22, cell.height - 4))
        picture, name = top.split_x(22 if image else 0, 5)
        if image:
            hud.picture(image, picture)
        hud.text(title, name, 14, bold=True)
        if below.height >= 40:
            hud.text(about, below, 12, palette.SOFT_INK, top=True)
