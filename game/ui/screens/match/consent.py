"""An undo that waits for agreement, as the window shows it over the board."""

from functools import partial

from game.art import palette
from game.engine.geometry import Rect
from game.view.client import Client
from game.view.hud import Hud
from game.words import tr


def draw_consent(hud: Hud, client: Client, board: Rect) -> None:
    if (news := client.undo_news()) is None:
        return
    sentence, asked = news
    answer = partial(client.host.answer_undo, client.people)
    box = Rect.around((board.centre[0], board.y + 36), min(board.width, 760), 62)
    hud.panel(box, "#fff1b8", palette.GOLD)
    words, buttons = box.inset(14, 10).split_x(-260 if asked else -130, 10)
    *agree, refuse = buttons.columns(1 + asked, 8)
    hud.text(sentence, words, 18, bold=True)
    if asked:
        hud.button("agree", tr("Allow it"), agree[0], partial(answer, agreed=True), selected=True)
    label = tr("Refuse") if asked else tr("Cancel")
    hud.button("refuse", label, refuse, partial(answer, agreed=False))
