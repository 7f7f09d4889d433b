"""The panels around the board: the prompt, the seats' cards, the log and notices."""

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, text_width, wrapped
from game.engine.geometry import Rect
from game.ui.director import Director
from game.ui.wording import player_label
from game.view.hud import Hud
from game.words import tr

LOG_SIZE, LEAST_LOG_HEIGHT = 14, 120


def headline(director: Director) -> tuple[int | None, str]:
    """Whose turn it is, and what is going on."""
    view, seat = director.view, director.turn
    if director.over:
        return director.match.state.winners[0], tr("has won!")
    if view.acting is not None:
        return seat, view.prompt(view.acting)
    if director.animating:
        return view.spotlight(seat), tr("Watch, or click the board to skip ahead.")
    return seat, tr("is getting ready…") if director.covered else tr("is thinking…")


def draw_prompt(hud: Hud, director: Director, box: Rect) -> None:
    seat, sentence = headline(director)
    waiting = director.view.acting is not None
    hud.panel(box, border=palette.GOLD if waiting else None)
    rest = box.inset(14, 4)
    if seat is not None:
        racer = director.seats[seat].racer
        chip, rest = box.inset(5).split_x(min(260, text_width(racer.name, 20, True) + 72), 14)
        hud.box(chip, fill=racer.colour, rounding=11)
        portrait, name = chip.inset(5, 2).split_x(42, 8)
        hud.badge(racer, portrait)
        hud.text(racer.name, name, 20, palette.ink_on(racer.colour), bold=True)
    hud.text(sentence, rest, 19, palette.INK if waiting else palette.SOFT_INK, bold=waiting)


def draw_sidebar(hud: Hud, director: Director, box: Rect) -> None:
    view = director.view
    title, rest = box.split_y(26, 6)
    heading = view.heading()
    name, stage = title.inset(4, 0).split_x(-min(120, text_width(heading, 16) + 2), 8)
    hud.text(director.track.name, name, 17, palette.PAPER, bold=True)
    hud.text(heading, stage, 16, palette.GOLD, align="right")
    order, active = view.seat_order(), headline(director)[0]
    wanted = len(order) * (view.seat_height + 7) - 7
    cards, log = rest.split_y(min(wanted, rest.height - LEAST_LOG_HEIGHT), 10)
    for seat, card in zip(order, cards.rows(len(order), 7), strict=True):
        _draw_seat(hud, director, seat, card, seat == active)
    _draw_log(hud, director, log)


def _draw_seat(hud: Hud, director: Director, index: int, box: Rect, active: bool) -> None:
    seat = director.seats[index]
    fill = palette.lighter(seat.racer.colour, 0.78) if active else palette.PAPER
    hud.panel(box, fill, palette.GOLD if active else None)
    portrait, rest = box.inset(8, 6).split_x(52, 8)
    hud.badge(seat.racer, portrait._replace(height=min(portrait.height, 56)))
    name, body = rest.split_y(26, 2)
    if not seat.is_person:
        name, level = name.split_x(-62, 2)
        hud.text(player_label(seat.player), level, 12, palette.SOFT_INK, align="right")
    hud.text(seat.name, name, 17, bold=True)
    director.view.draw_seat(hud, index, body)


def _draw_log(hud: Hud, director: Director, box: Rect) -> None:
    hud.box(box, fill=palette.DEEP_FELT, rounding=14)
    room = box.inset(12, 10)
    for age, sentence in enumerate(reversed(director.log)):
        height = len(wrapped(sentence, room.width, LOG_SIZE)) * LOG_SIZE * LINE_HEIGHT
        if height > room.height:
            break
        line, room = room.split_y(height, 5)
        hud.text(sentence, line, LOG_SIZE, palette.WHITE if age == 0 else "#b9d3c9", top=True)


def draw_notice(hud: Hud, notice: tuple[str, str] | None, board: Rect) -> None:
    if notice:
        sentence, colour = notice
        width = min(board.width - 40, text_width(sentence, 19, True) + 48)
        box = Rect.around((board.centre[0], board.y + 26), width, 42)
        hud.panel(box, colour, palette.WHITE)
        hud.text(sentence, box.inset(16, 2), 19, palette.ink_on(colour), bold=True, align="centre")


def draw_explanation(hud: Hud, explanation: tuple[str, str] | None, sidebar: Rect) -> None:
    """It lies over the foot of the log, where it hides nothing that a player aims at."""
    if explanation is None:
        return
    title, sentence = explanation
    lines = len(wrapped(sentence, sidebar.width - 24, 15)) if sentence else 0
    box = sidebar.split_y(-min(170, 44 + lines * 15 * LINE_HEIGHT))[1]
    hud.panel(box, palette.WHITE, palette.EDGE)
    heading, body = box.inset(12, 8).split_y(26)
    hud.text(title, heading, 17, bold=True)
    hud.text(sentence, body, 15, palette.SOFT_INK, top=True)
