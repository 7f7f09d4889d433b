"""A seat's card, as the window and the guests' page show it."""

from game.art import palette
from game.engine.geometry import Rect
from game.play.seats import bot_name
from game.view.hud import Hud
from game.view.playback import Playback
from game.words import tr


def player_label(player: str) -> str:
    labels = {
        "human": tr("Person"),
        "guest": tr("Guest"),
        "random": tr("Random bot"),
        "easy": tr("Easy bot"),
        "normal": tr("Normal bot"),
        "hard": tr("Hard bot"),
    }
    return labels.get(player) or bot_name(player)


def draw_seat_card(
    hud: Hud, playback: Playback, index: int, box: Rect, active: bool, label: str
) -> None:
    seat = playback.seats[index]
    fill = palette.lighter(seat.racer.colour, 0.78) if active else palette.PAPER
    hud.panel(box, fill, palette.GOLD if active else None)
    portrait, rest = box.inset(8, 6).split_x(52, 8)
    hud.badge(seat.racer, portrait._replace(height=min(portrait.height, 56)))
    name, body = rest.split_y(26, 2)
    if label:
        name, beside = name.split_x(-62, 2)
        hud.text(label, beside, 12, palette.SOFT_INK, align="right")
    hud.text(seat.name, name, 17, bold=True)
    playback.view.draw_seat(hud, index, body)
