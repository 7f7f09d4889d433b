"""The track's name, and a card for each seat."""

from game.art import palette
from game.art.raster.lettering import text_width
from game.engine.geometry import Rect
from game.play.seats import HUMAN
from game.view.client import Client
from game.view.hud import Hud
from game.view.playback import Playback
from game.view.seat_card import draw_seat_card, player_label
from game.words import tr

CARD_GAP, LEAST_LOG_HEIGHT = 5, 110


def draw_title(hud: Hud, playback: Playback, box: Rect) -> Rect:
    """Returns the room below it."""
    title, rest = box.split_y(24, 5)
    heading = playback.view.heading()
    name, stage = title.inset(3, 0).split_x(-min(120, text_width(heading, 15) + 2), 6)
    hud.text(playback.track.name, name, 16, palette.PAPER, bold=True)
    hud.text(heading, stage, 15, palette.GOLD, align="right")
    return rest


def draw_seats(hud: Hud, playback: Playback, box: Rect) -> Rect:
    """Returns the room that is left for the log."""
    view, lent = playback.view, playback.host.lent if isinstance(playback, Client) else ()
    order, active = view.seat_order(), playback.headline()[0]
    wanted = len(order) * (view.seat_height + CARD_GAP) - CARD_GAP
    cards, rest = box.split_y(min(wanted, box.height - LEAST_LOG_HEIGHT), 8)
    for seat, card in zip(order, cards.rows(len(order), CARD_GAP), strict=True):
        player = playback.seats[seat].player
        label = "" if player == HUMAN else player_label(player)
        label = tr("Bot stands in") if seat in lent else label
        draw_seat_card(hud, playback, seat, card, seat == active, label)
    return rest
