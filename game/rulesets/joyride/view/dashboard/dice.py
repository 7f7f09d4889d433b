"""Draws dice."""

import math
from collections.abc import Sequence

from game.api import Hud, Rect, geometry, palette
from game.rulesets.joyride.model.race import Race

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))


def draw_die(
    hud: Hud, box: Rect, face: int | None, *, locked: bool = False, angle: float = 0
) -> None:
    """A die with no face is yet to be thrown."""
    side, middle = min(box.width, box.height), box.centre
    square = Rect.around(middle, side, side)
    if face is None:
        hud.box(square, stroke=palette.SOFT_INK, width=1.5, dash=(4, 4), rounding=side / 5)
        hud.label("?", middle, side * 0.55, palette.SOFT_INK)
        return
    corners = [geometry.towards(middle, angle + 45 + 90 * n, side * 0.707) for n in range(4)]
    fill, edge = palette.GOLD if locked else palette.WHITE, max(1, side / 22)
    under = [(x, y + side / 14) for x, y in corners]
    hud.polygon(under, fill=palette.darker(fill, 0.45), rounding=side / 4)
    hud.polygon(corners, fill=fill, stroke=palette.INK, width=edge, rounding=side / 4)
    for x, y in [(0, 0)] * (face % 2) + list(_CORNERS[: face - face % 2]):
        pip = geometry.towards(
            geometry.towards(middle, angle, x * side / 4), angle + 90, y * side / 4
        )
        hud.circle(pip, side / 10, fill=palette.INK)
    if locked and side > 24:
        hud.picture("joyride/ui/lock", Rect.around((square.right - 3, square.bottom - 2), 20, 20))


def draw_tumbling(
    hud: Hud, box: Rect, faces: Sequence[int], face: int, share: float, index: int
) -> None:
    """`share` runs from 0 to 1, when the die has come to rest on `face`."""
    left = 1 - share
    bounce = abs(math.sin(share * math.pi * 2.5 + index)) * 16 * left
    shown = face if share > 0.7 else faces[(int(share * 10) + index) % len(faces)]
    draw_die(hud, box.moved(-14 * left**2, -bounce), shown, angle=(-360 - 90 * index) * left**2)


def dice_of(race: Race, seat: int) -> list[tuple[int, bool]]:
    """Each face, and whether it is locked in this turn. The locked come first."""
    turn, free, held = race.state.turn, list(race.car(seat).dice), []
    for face in turn.locked if turn and turn.seat == seat else ():
        if face in free:
            free.remove(face)
            held.append(face)
    return [(face, True) for face in held] + [(face, False) for face in free]
