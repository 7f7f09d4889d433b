"""The bar above the board: whose turn it is, what to do, and a hint."""

from game.art import palette
from game.art.canvas import plain_look
from game.art.raster.lettering import text_width
from game.engine.geometry import Rect
from game.view.hint import HintReason
from game.view.hud import Hud
from game.view.pictograms import draw_pictograms
from game.view.playback import Playback

HEIGHT, HEIGHT_WITH_PICTURES = 50, 72
HINT_PAPER = "#fff1b8"


def prompt_height(playback: Playback) -> float:
    """The same all match long, so that the board does not jump between turns."""
    return HEIGHT_WITH_PICTURES if any(seat.help.pictures for seat in playback.seats) else HEIGHT


def draw_prompt(hud: Hud, playback: Playback, box: Rect) -> Rect:
    """Returns the room beside the name."""
    seat, sentence = playback.headline()
    waiting = playback.view.acting is not None
    hud.panel(box, border=palette.GOLD if waiting else None)
    rest = box.inset(14, 4)
    if seat is not None:
        racer, title = playback.seats[seat].racer, playback.seats[seat].name
        face = box.height - 14
        width = min(250, text_width(title, 19, True) + face + 26)
        chip, rest = box.inset(5, 4).split_x(width, 12)
        hud.box(chip, fill=racer.colour, rounding=11)
        portrait, name = chip.inset(5, 2).split_x(face, 7)
        hud.badge(racer, portrait)
        hud.text(title, name, 19, palette.ink_on(racer.colour), bold=True)
    if pictures := playback.pictures:
        words = draw_pictograms(hud, pictures, rest)
        hud.text(sentence, words.inset(6, 0), 16, palette.SOFT_INK)
    else:
        hud.text(sentence, rest, 19, palette.INK if waiting else palette.SOFT_INK, bold=waiting)
    return rest


def draw_hint(hud: Hud, advice: str, reason: HintReason | None, room: Rect) -> Rect:
    """Returns the room for its button."""
    box = room.inset(-2, 0)
    hud.box(box, fill=HINT_PAPER, rounding=11)
    bulb, rest = box.inset(6, 0).split_x(26, 6)
    words, button = rest.split_x(-104, 8)
    hud.picture(plain_look(image="icons/hint", colour=palette.INK), bulb)
    if reason and reason.odds is not None:
        words, odds = words.split_x(-104, 6)
        _draw_odds(hud, reason, Rect.around(odds.centre, odds.width, 38))
    if reason:
        command, why = words.split_y(max(22, words.height * 0.42))
        hud.text(advice, command.moved(0, 1), 17, bold=True)
        hud.text(reason.words, why, 14.5, top=True)
    else:
        hud.text(advice, words, 18, bold=True)
    return Rect.around(button.centre, button.width, 32).moved(0, -1)


def _draw_odds(hud: Hud, reason: HintReason, box: Rect) -> None:
    hud.box(box, fill=palette.WHITE, stroke=palette.EDGE, width=1.5, rounding=9)
    figure, of = box.inset(3, 1).split_y(21)
    hud.text(reason.percent, figure, 18, bold=True, align="centre")
    hud.text(reason.odds_of, of, 12, palette.SOFT_INK, align="centre")
