"""The points bar, with a trophy for each player and the grey one for the points at risk."""

from collections.abc import Sequence

from game.api import Hud, Look, Racer, Rect, palette

TROPHY = "crash-cup/trophy"
GREY = "#a3a3a6"
MOST_NUMBERS_SHOWN = 15
# The width that a number needs, so as not to run into the next.
NUMBER_WIDTH = 20


def draw_points_bar(
    hud: Hud,
    box: Rect,
    goal: int,
    racers: Sequence[Racer],
    scores: Sequence[int],
    seat: int,
    at_risk: int,
) -> None:
    shelf, bar = box.split_y(-24)
    spaces = bar.columns(goal + 1)
    own, grey = min(goal, scores[seat]), min(goal, scores[seat] + at_risk)
    hud.box(bar, fill=palette.WOOD, rounding=5, shadow=2)
    for number, space in enumerate(spaces[1:], 1):
        fill = palette.WHITE if number % 2 else palette.CARD
        if own < number <= grey:
            fill = palette.lighter(racers[seat].colour, 0.5)
        elif number == goal:
            fill = palette.GOLD
        hud.box(space, fill=fill)
    for number in _numbers_shown(goal, spaces[0].width):
        hud.label(str(number), spaces[number].centre, 15)
    hud.box(bar, stroke=palette.INK, width=2, rounding=4)

    standing: dict[int, list[Look]] = {}
    for racer, score in zip(racers, scores, strict=True):
        look = Look(image=TROPHY, colour=racer.colour, symbol=racer.symbol)
        standing.setdefault(min(goal, score), []).append(look)
    if at_risk:
        standing.setdefault(grey, []).append(Look(image=TROPHY, colour=GREY))
    for number, trophies in standing.items():
        # A crowd shrinks and stands two abreast, so that no trophy hides another.
        abreast = min(2, len(trophies))
        side = min(shelf.height, 36) if abreast == 1 else min(shelf.height / 2, 26)
        for index, look in enumerate(trophies):
            row, column = divmod(index, 2)
            x = spaces[number].centre[0] + (column - (abreast - 1) / 2) * side * 0.85
            hud.picture(look, Rect.around((x, shelf.bottom - side * (row + 0.5)), side, side))


def _numbers_shown(goal: int, space: float) -> list[int]:
    """All of them; or where that would be crowded, round ones and the goal."""
    steps = (1, 5, 10, 25) if goal <= MOST_NUMBERS_SHOWN else (5, 10, 25)
    step = next((step for step in steps if step * space >= NUMBER_WIDTH), goal)
    return [n for n in range(step, goal, step) if (goal - n) * space >= NUMBER_WIDTH] + [goal]
