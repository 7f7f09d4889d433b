"""The panel that says what a challenge asks for, and how this try stands."""

from game.art import palette
from game.art.raster.lettering import LINE_HEIGHT, text_width, wrapped
from game.engine.geometry import Rect
from game.play.challenges.attempt import Attempt, Reading
from game.ui.signs import draw_star, draw_verdict
from game.view.hud import Hud
from game.words import tr

PADDING, ICON, GAP, TITLE = 12, 26, 6, 28
WORDS, SMALL_WORDS = 16, 14
PARCHMENT = "#fff1b8"


def draw_goals(hud: Hud, attempt: Attempt, box: Rect, tallest: float) -> Rect:
    """At the top of the box. Returns the panel's own box."""
    file, width = attempt.challenge.file, box.width - 2 * PADDING
    rows = [attempt.goal, *attempt.limits, *attempt.extras]
    heights = [_height(hud, file.description, width, SMALL_WORDS) + 2 if file.description else 0]
    for reading in rows:
        small = any(reading is limit for limit in attempt.limits)
        room = width - ICON - GAP - _count_width(hud, reading)
        size = SMALL_WORDS if small else WORDS
        height = _height(hud, reading.condition.say, room, size, bold=not small)
        heights.append(max(height, 20 if small else ICON))
    frame = TITLE + 2 * PADDING - 4 + GAP * (len(heights) - 1)
    squeeze = min(1, (tallest - frame) / sum(heights))
    panel = box._replace(height=frame + sum(heights) * squeeze)
    hud.panel(panel, PARCHMENT, palette.GOLD)
    title, rest = panel.inset(PADDING, PADDING - 3).split_y(TITLE)
    hud.text(file.name, title, 21, bold=True)
    about, rest = rest.split_y(heights[0] * squeeze, GAP)
    hud.text(file.description, about, SMALL_WORDS, palette.SOFT_INK, top=True)
    for reading, height in zip(rows, heights[1:], strict=True):
        row, rest = rest.split_y(height * squeeze, GAP)
        _draw_row(hud, attempt, reading, row)
    return panel


def _draw_row(hud: Hud, attempt: Attempt, reading: Reading, row: Rect) -> None:
    icon, rest = row.split_x(ICON, GAP)
    words, count = rest.split_x(rest.width - _count_width(hud, reading))
    if any(reading is limit for limit in attempt.limits):
        failed = reading.condition is attempt.broken
        ink = palette.BAD if failed else palette.INK
        hud.text(reading.condition.say, words, SMALL_WORDS, ink)
        if failed:
            draw_verdict(hud, icon.centre, 10, good=False)
        else:
            hud.circle(icon.centre, 8, fill=palette.WHITE, stroke=palette.BAD, width=3)
    else:
        # A star that could still be lost is not lit before the end.
        sure = attempt.won or (reading.condition.counts and reading.condition.most is None)
        failed = attempt.has_missed(reading)
        ink = palette.SOFT_INK if failed else palette.INK
        hud.text(reading.condition.say, words, WORDS, ink, bold=True)
        draw_star(hud, icon.centre, ICON / 2, reading.holds and sure and not attempt.lost)
        if failed:
            draw_verdict(hud, (icon.centre[0] + 7, icon.centre[1] + 6), 7.5, good=False)
    hud.text(_count(reading), count, 15, palette.BAD if failed else ink, bold=True, align="right")


def _count(reading: Reading) -> str:
    """Nothing for a thing that either happens or does not."""
    condition = reading.condition
    bound = condition.least if condition.most is None else condition.most
    return f"{len(reading.counted)}/{bound}" if condition.counts and bound > 1 else ""


def _count_width(hud: Hud, reading: Reading) -> float:
    return text_width(count, 15 * hud.text_size, True) + 8 if (count := _count(reading)) else 0


def _height(hud: Hud, text: str, width: float, size: float, bold: bool = False) -> float:
    size *= hud.text_size
    return len(wrapped(tr(text), width, size, bold)) * size * LINE_HEIGHT + 1
