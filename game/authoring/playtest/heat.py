"""The colours of the heat map of routes, in the report and in the editor."""

from collections.abc import Iterator

from game.art import palette
from game.authoring.playtest.figures import Count

# Ever darker, so that it reads without colour too.
HEAT = ("#ffe680", "#fba92c", "#e8542f", "#a61e5c", "#46106b")
# The top few cells of a table would otherwise wash out all the rest.
SATURATED_SHARE = 0.01


def heated(visits: list[Count]) -> Iterator[tuple[Count, str, float]]:
    """Each with its colour and its opacity, the coolest first. `visits` has the hottest first."""
    top = visits[int(len(visits) * SATURATED_SHARE)].count if visits else 1
    for visit in reversed(visits):
        share = min(1, visit.count / top)
        yield visit, _heat(share), min(0.9, 0.25 + 2 * share)


def _heat(share: float) -> str:
    step = min(int(share * (len(HEAT) - 1)), len(HEAT) - 2)
    return palette.mixed(HEAT[step], HEAT[step + 1], share * (len(HEAT) - 1) - step)[:7]
