"""The panels around the board: the prompt, the seats' cards, the log and notices."""

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, text_width, wrapped
from game.engine.geometry import Rect
from game.formats.looks import Look
from game.play.seats import HUMAN
from game.view.client import Client
from game.view.hud import Hud
from game.view.playback import Playback
from game.view.seat_card import draw_seat_card, player_label
from game.words import tr

LOG_SIZE, LEAST_LOG_HEIGHT = 14, 120


def draw_prompt(hud: Hud, playback: Playback, box: Rect) -> Rect:
    """Returns the room beside the name."""
    seat, sentence = playback.headline()
    waiting = playback.view.acting is not None
    hud.panel(box, border=palette.GOLD if waiting else None)
    rest = box.inset(14, 4)
    if seat is not None:
        racer, title = playback.seats[seat].racer, playback.seats[seat].name
        chip, rest = box.inset(5).split_x(
            min(260, text_width(title, 20 * hud.text_size, True) + 72), 14
        )
        hud.box(chip, fill=racer.colour, rounding=11)
        portrait, name = chip.inset(5, 2).split_x(42, 8)
        hud.badge(racer, portrait)
        hud.text(title, name, 20, palette.ink_on(racer.colour), bold=True)
    hud.text(sentence, rest, 19, palette.INK if waiting else palette.SOFT_INK, bold=waiting)
    return rest


def draw_sidebar(hud: Hud, playback: Playback, box: Rect) -> None:
    view, lent = playback.view, playback.host.lent if isinstance(playback, Client) else ()
    title, rest = box.split_y(26, 6)
    heading = view.heading()
    name, stage = title.inset(4, 0).split_x(-min(120, text_width(heading, 16) + 2), 8)
    hud.text(playback.track.name, name, 17, palette.PAPER, bold=True)
    hud.text(heading, stage, 16, palette.GOLD, align="right")
    order, active = view.seat_order(), playback.headline()[0]
    wanted = len(order) * (view.seat_height + 7) - 7
    cards, log = rest.split_y(min(wanted, rest.height - LEAST_LOG_HEIGHT), 10)
    for seat, card in zip(order, cards.rows(len(order), 7), strict=True):
        player = playback.seats[seat].player
        label = "" if player == HUMAN else player_label(player)
        label = tr("Bot stands in") if seat in lent else label
        draw_seat_card(hud, playback, seat, card, seat == active, label)
    _draw_log(hud, playback, log)


def _draw_log(hud: Hud, playback: Playback, box: Rect) -> None:
    hud.box(box, fill=palette.DEEP_FELT, rounding=14)
    room = box.inset(12, 10)
    for age, sentence in enumerate(line.entry.text for *_, line in playback.log.backwards()):
        height = _height_of(sentence, room.width, LOG_SIZE * hud.text_size)
        if height > room.height:
            break
        line, room = room.split_y(height, 5)
        hud.text(sentence, line, LOG_SIZE, palette.WHITE if age == 0 else "#b9d3c9", top=True)


def draw_notice(hud: Hud, notice: tuple[str, str] | None, room: Rect) -> None:
    """At the top of a tall room, or filling a low one."""
    if notice:
        sentence, colour = notice
        width = min(room.width - 40, text_width(sentence, 19 * hud.text_size, True) + 48)
        low = room.height < 60
        box = room.inset(-4, 0) if low else Rect.around((room.centre[0], room.y + 26), width, 42)
        hud.panel(box, colour, palette.WHITE)
        hud.text(sentence, box.inset(16, 2), 19, palette.ink_on(colour), bold=True, align="centre")


def draw_explanation(hud: Hud, explanation: tuple[str, str] | None, sidebar: Rect) -> None:
    """It lies over the foot of the log, where it hides nothing that a player aims at."""
    if explanation is None:
        return
    title, sentence = explanation
    height = _height_of(tr(sentence), sidebar.width - 24, 15 * hud.text_size) if sentence else 0
    box = sidebar.split_y(-min(240, 44 + height))[1]
    hud.panel(box, palette.WHITE, palette.EDGE)
    heading, body = box.inset(12, 8).split_y(26)
    hud.text(title, heading, 17, bold=True)
    hud.text(sentence, body, 15, palette.SOFT_INK, top=True)


def draw_hint(hud: Hud, advice: str, room: Rect) -> Rect:
    """Returns the room for its button."""
    box = room.inset(-4, 0)
    hud.box(box, fill="#fff1b8", rounding=11)
    bulb, rest = box.inset(8, 5).split_x(28, 8)
    words, button = rest.split_x(-124, 8)
    hud.picture(Look(image="icons/hint", colour=palette.INK), bulb)
    hud.text(advice, words.inset(0, -5), 18, bold=True)
    return button.moved(0, -1)


def _height_of(text: str, width: float, size: float) -> float:
    return len(wrapped(text, width, size)) * size * LINE_HEIGHT
