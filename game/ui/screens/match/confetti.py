"""The winner's celebration."""

import math

from game.engine.geometry import Rect, towards
from game.engine.rules.chance import Chance
from game.formats.model import NAMED_COLOURS
from game.view.hud import Hud

SECONDS = 3.0
PIECES = 70
COLOURS = [NAMED_COLOURS[name] for name in ("red", "blue", "green", "yellow", "purple", "orange")]


def draw_confetti(hud: Hud, box: Rect, seconds: float) -> None:
    """A burst from the middle of the box, this long after it went off."""
    if not 0 < seconds < SECONDS:
        return
    chance, spread = Chance(1), 1 - math.exp(-3.5 * seconds)
    for _ in range(PIECES):
        x = box.centre[0] + chance.uniform(-0.5, 0.5) * box.width * spread
        y = box.centre[1] + chance.uniform(-0.7, 0.3) * box.height * spread + 22 * seconds**2
        turn, size = chance.uniform(-500, 500) * seconds, 8 * min(1, SECONDS - seconds)
        corners = [towards((x, y), turn + angle, size) for angle in (25, 155, 205, 335)]
        hud.polygon(corners, fill=chance.choice(COLOURS))
