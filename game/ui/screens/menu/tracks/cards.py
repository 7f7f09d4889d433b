"""One track's card in the menu."""

from collections.abc import Callable

from game.art import palette
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from game.ui.screens.menu.tracks.catalogue import Card
from game.ui.signs import draw_star
from game.ui.wording import track_facts
from game.view.hud import Hud
from game.words import tr


def draw_card(
    hud: Hud,
    card: Card,
    box: Rect,
    thumbnail: Look | None,
    open: Callable[[], None],
    star: Callable[[], None],
    favourite: bool,
) -> None:
    pointed = hud.control(f"track-{card.id}", box, open)
    hud.panel(box, border=palette.GOLD if pointed else None)
    picture, words = box.inset(8).split_y(-64, 4)
    name, facts = words.inset(4, 0).split_y(30)
    hud.box(picture, fill="#fbe0d8" if card.fault else palette.CARD, rounding=9)
    if card.untrusted:
        hud.picture("icons/warning", picture.inset(40))
        hud.text(tr("Its mod needs your trust"), facts, 14, palette.BAD, top=True)
    elif card.fault:
        cause = tr("Line {line}: {cause}", line=card.fault[0], cause=card.fault[1])
        hud.text(cause, picture.inset(12), 16, palette.darker(palette.BAD), align="centre")
        hud.text(tr("Click to see what to mend"), facts, 14, palette.BAD, top=True)
    else:
        if thumbnail:
            hud.picture(thumbnail, picture)
        facts, corner = facts.split_x(-32, 2)
        game, figures = facts.rows(2)
        hud.text(card.ruleset, game, 14, palette.SOFT_INK)
        hud.text(track_facts("", card.players, card.difficulty), figures, 14, palette.SOFT_INK)
        radius = 17 if hud.control(f"star-{card.id}", corner, star) else 14
        draw_star(hud, corner.centre, radius, lit=favourite)
    hud.text(card.name, name, 19, bold=True)
