"""What a puzzle lays open: the dice to come, and what each rival will do."""

from collections.abc import Sequence
from typing import Any

from game.art import palette
from game.art.raster.lettering import text_width
from game.engine.geometry import Rect
from game.engine.rules.actions import Action
from game.formats.model import NAMED_COLOURS
from game.ui.screens.challenges.referee import Referee
from game.view.hud import Hud
from game.words import tr

HEIGHT, MOST_TILES = 44, 18
_CORNERS, _OTHER_CORNERS = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
PIPS = {
    1: [(0, 0)],
    2: _CORNERS,
    3: [*_CORNERS, (0, 0)],
    4: [*_CORNERS, *_OTHER_CORNERS],
    5: [*_CORNERS, *_OTHER_CORNERS, (0, 0)],
    6: [*_CORNERS, *_OTHER_CORNERS, (-1, 0), (1, 0)],
}


def draw_secrets(hud: Hud, referee: Referee, box: Rect) -> None:
    """Side by side. The first tile of each is the next."""
    challenge, show = referee.challenge, referee.challenge.file.show
    rivals = [seat for seat, plan in enumerate(challenge.plans, 1) if plan and "rivals" in show]
    hud.panel(box)
    cells = box.inset(12, 6).columns(len(rivals) + ("dice" in show), 14)
    if "dice" in show:
        _draw_dice(hud, referee.view.dice_to_come, cells.pop(0))
    for seat, cell in zip(rivals, cells, strict=True):
        _draw_plan(hud, referee, seat, cell)


def _after_label(hud: Hud, label: str, box: Rect) -> Rect:
    width = min(box.width * 0.35, text_width(label, 16 * hud.text_size, True) + 2)
    words, rest = box.split_x(width, 10)
    hud.text(label, words, 16, bold=True)
    return rest


def _tiles(box: Rect, width: float) -> list[Rect]:
    count = min(MOST_TILES, int((box.width + 4) // (width + 4)))
    return [Rect(box.x + n * (width + 4), box.y, width, box.height) for n in range(count)]


def _draw_dice(hud: Hud, dice: Sequence[Any], box: Rect) -> None:
    rest = _after_label(hud, tr("Dice to come"), box).inset(0, 1)
    if not dice:
        hud.text(tr("From here on, they are a surprise."), rest, 15, palette.SOFT_INK)
    for face, tile in zip(dice, _tiles(rest, rest.height), strict=False):
        colour = NAMED_COLOURS.get(str(face), palette.WHITE)
        hud.box(tile, fill=colour, stroke=palette.INK, width=1.5, rounding=7)
        (x, y), step = tile.centre, tile.width * 0.25
        for across, down in PIPS.get(face, ()) if isinstance(face, int) else ():
            hud.circle((x + across * step, y + down * step), tile.width * 0.1, fill=palette.INK)
        if not (isinstance(face, int) and face in PIPS):
            letters = tr(str(face))[:3]
            hud.text(letters, tile, 12, palette.ink_on(colour), bold=True, align="centre")


def _draw_plan(hud: Hud, referee: Referee, seat: int, box: Rect) -> None:
    racer, plan = referee.seats[seat].racer, referee.challenge.plans[seat - 1]
    badge, rest = box.split_x(box.height, 6)
    hud.badge(racer, badge)
    rest = _after_label(hud, tr("{name} will play", name=referee.seats[seat].name), rest)
    coming = referee.attempt.planned(seat, max(len(plan), 6))
    if any(_number_of(action) is None for action in plan):
        hud.text(referee.intentions.get(seat, ""), rest, 15)
        return
    for index, (action, tile) in enumerate(zip(coming, _tiles(rest, 24), strict=False)):
        fill = palette.WHITE if index else racer.colour
        hud.box(tile, fill=fill, stroke=racer.colour, width=2, rounding=5)
        hud.text(str(_number_of(action)), tile, 18, palette.ink_on(fill), bold=True, align="centre")


def _number_of(action: Action) -> int | None:
    """Of an action that is nothing but a number, such as a card."""
    values = list(vars(action).values())
    return values[0] if len(values) == 1 and isinstance(values[0], int) else None
