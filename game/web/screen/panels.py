"""What the page shows around the board, as plain values: the prompt and the seats."""

from typing import Any

from game.art.canvas import plain_look
from game.engine.geometry import Rect
from game.formats.kinds.games import Racer
from game.view.client import Client
from game.view.hud import Hud
from game.view.pictograms import draw_pictograms
from game.view.seat_card import draw_seat_card
from game.web.party import Party
from game.web.phrases import seat_label
from game.web.screen import log
from game.web.screen.art import Art
from game.web.screen.frames import rounded
from game.words import tr, translated

CARD_WIDTH, CARD_GAP = 272, 7
PICTURE_SIZE = 48


def badge(art: Art, racer: Racer) -> list[str]:
    """The names of its pictures: the portrait, if it has one, then the counter."""
    portrait = [plain_look(image=racer.portrait, colour=racer.colour)] if racer.portrait else []
    counter = plain_look(colour=racer.colour, symbol=racer.symbol)
    return [art.picture(look)[0] for look in (*portrait, counter)]


def around_the_board(client: Client, party: Party, art: Art) -> dict[str, Any]:
    view, host, own = client.view, client.host, client.feed.viewer
    spotlight, sentence = client.headline()
    if client.animating:
        sentence = client.log.latest
    deciding, acting = host.deciding, view.acting is not None
    reason = client.hint_reason
    trouble = party.failure or (host.save_failure and tr("The host cannot save the match."))
    return {
        "moment": host.moment,
        "wanted": own in deciding and own not in host.lent,
        "lent": own in host.lent,
        "spotlight": spotlight,
        "prompt": translated(sentence),
        "title": translated(host.track.name),
        "heading": translated(view.heading()),
        "notice": view.notice and [translated(view.notice[0]), view.notice[1]],
        "trouble": trouble and translated(trouble),
        "hint": translated(view.advice(view.hint)) if view.hint and acting else None,
        "reason": reason and [*map(translated, (reason.words, reason.percent, reason.odds_of))],
        "recap": client.recap,
        "log": log.latest(client.log),
        "order": list(view.seat_order()),
        "deciding": list(deciding),
        "statuses": [translated(view.status(seat)) for seat in range(len(host.seats))],
        "seats": [
            {
                "name": seat.name,
                "colour": seat.racer.colour,
                "badge": badge(art, seat.racer),
                "label": seat_label(party, index),
            }
            for index, seat in enumerate(host.seats)
        ],
        "canUndo": own is not None and host.possible_undo([own]) is not None,
        "undo": client.undo_news(),
    }


def pictures(client: Client) -> tuple[Hud, float]:
    """The prompt in pictures, and its width."""
    hud, row = Hud(), Rect(0, 0, 1000, PICTURE_SIZE)
    return hud, draw_pictograms(hud, shown, row).x if (shown := client.pictures) else 0


def seat_cards(client: Client, party: Party, pointed: str | None) -> tuple[Hud, dict[str, Any]]:
    """As in the window."""
    hud, order, height = Hud(pointed), client.view.seat_order(), client.view.seat_height
    active = client.headline()[0]
    for row, seat in enumerate(order):
        box = Rect(0, row * (height + CARD_GAP), CARD_WIDTH, height)
        draw_seat_card(hud, client, seat, box, seat == active, seat_label(party, seat))
    spots = [{"id": control.id, "box": rounded(control.box)} for control in hud.controls]
    return hud, {"cards": [CARD_WIDTH, len(order) * (height + CARD_GAP)], "spots": spots}
