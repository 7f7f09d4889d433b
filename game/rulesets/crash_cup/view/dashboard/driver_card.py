"""A driver's card in a race: laps, the car's state and the chips held."""

from collections.abc import Callable

from game.api import Hud, Look, Racer, Rect, TokenType, Track, palette, tr
from game.rulesets.crash_cup.model.chips import chip_type
from game.rulesets.crash_cup.model.pieces import new_car, show_side
from game.rulesets.crash_cup.model.state import DriverCard
from game.rulesets.crash_cup.view.dashboard.points_bar import TROPHY

MOST_TROPHIES = 5
CHIP_SIDE = 36


def car_look(track: Track, card: DriverCard) -> Look:
    car = new_car(track, card.car)
    show_side(track, car, defective=card.defective)
    return car.template.look


def chip_name(track: Track, chip: str) -> str:
    return tr(chip_type(track, chip).name or chip)


def condition(card: DriverCard) -> str:
    if card.disqualified:
        return tr("Disqualified")
    if card.oil_stain:
        return tr("Stuck in oil")
    return tr("Defective") if card.defective else tr("Intact")


def condition_colour(card: DriverCard) -> str:
    return palette.BAD if card.disqualified or card.oil_stain or card.defective else palette.GOOD


def draw_card(hud: Hud, box: Rect, track: Track, racer: Racer, card: DriverCard) -> None:
    standing, pocket = box.split_x(-2 * CHIP_SIDE - 4, 4)
    shelf, words = standing.rows(2)
    laps = track.laps or 1
    won, ahead = (Look(image=TROPHY, colour=c) for c in (racer.colour, palette.WHITE))
    if laps <= MOST_TROPHIES:
        for lap in range(laps):
            place = shelf._replace(width=20).moved(21 * lap, 0)
            hud.picture(
                won if lap < card.laps else ahead, place, opacity=1 if lap < card.laps else 0.4
            )
    else:
        trophy, count = shelf.split_x(20, 4)
        hud.picture(won, trophy)
        hud.text(f"{card.laps} / {laps}", count, 15, bold=True)
    hud.text(condition(card), words, 14, condition_colour(card), bold=True)
    for index, column in enumerate(pocket.columns(track.rules.chip_limit, 4, CHIP_SIDE)):
        side = min(column.width, column.height)
        if index < len(card.chips):
            look = chip_type(track, card.chips[index]).look
            hud.picture(look, Rect.around(column.centre, side, side))
        else:
            hud.circle(column.centre, side * 0.45, stroke=palette.EDGE, width=1.5, dash=(3, 4))


def draw_chip_button(
    hud: Hud, box: Rect, index: int, chip: TokenType, words: str, play: Callable[[], None] | None
) -> None:
    pointed = hud.control(f"chip-{index}", box, play, key=str(index + 1))
    fill = palette.lighter(palette.GOLD, 0.75 if pointed else 0.55) if play else palette.CARD
    edge = palette.darker(palette.GOLD) if play else None
    hud.box(box, fill=fill, stroke=edge, width=2, rounding=10, shadow=2 if play else 0)
    picture, rest = box.inset(6, 4).split_x(min(54, box.width / 3), 6)
    hud.picture(chip.look, picture, opacity=1 if play else 0.6)
    title, body = rest.split_y(20)
    name = tr(chip.name or "")
    hud.text(tr("Play {chip}", chip=name) if play else name, title, 16, bold=True)
    hud.text(words, body, 13, palette.INK if play else palette.SOFT_INK, top=True)
