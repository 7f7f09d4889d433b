"""Frames a road as a map, and gives the land grounds that every theme can paint."""

from collections.abc import Collection
from typing import Any

from game.api import Chance
from game.api.hex import Hex, centre_of, distance
from game.rulesets.joyride.generator.roadway import Roadway, clumps, rings_from

MARGIN = 2
WIDTH_TO_HEIGHT = 1.25
"""At the least, in columns and rows."""
MARKS = {"trail": ":", "verge": ",", "barrier": "#", "woods": "T", "water": "~", "rock": "R"}
# What runs round the outside of the road, and the patches that lie on that.
SURROUNDS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("barrier", ("woods", "water", "woods")),
    ("barrier", ("water", "rock", "woods")),
    ("woods", ("barrier", "barrier", "water")),
    ("water", ("barrier", "woods", "barrier")),
)
PATCH_REACH = 6
ROOMY = 3
"""An island this deep has room for a landmark and a patch."""


class Frame:
    """Where on the board each hex of a roadway goes."""

    def __init__(self, road: Collection[Hex]) -> None:
        self._down = MARGIN - min(row for _, row in road)
        self._right = 0
        columns, rows = zip(*map(self.place, road), strict=True)
        self.rows, span = max(rows) + 1 + MARGIN, max(columns) - min(columns) + 1
        self.columns = max(span + 2 * MARGIN - 1, round(self.rows * WIDTH_TO_HEIGHT))
        self._right = (self.columns - span) // 2 - min(columns)

    def place(self, at: Hex) -> Hex:
        row = at[1] + self._down
        return at[0] - (at[1] >> 1) + (row >> 1) + self._right, row


def map_of(roadway: Roadway, frame: Frame, theme: Any, chance: Chance) -> dict[str, Any]:
    road = set(map(frame.place, roadway.road))
    land = {(c, r) for c in range(frame.columns) for r in range(frame.rows)} - road
    depth = rings_from(sorted(road), land)
    outside, *islands = clumps(land)
    coat, patches = chance.choice([one for one in SURROUNDS if _has_scenery(theme, one[0])])
    patches = tuple(
        one if one == "water" or _has_scenery(theme, one) else "woods" for one in patches
    )
    grounds = _surround(outside, depth, coat, patches, chance)
    small = [ground for ground in ("woods", "rock", "water") if ground != coat]
    chance.shuffle(small)
    for number, island in enumerate(sorted(islands, key=len, reverse=True)):
        grounds |= _island(island, depth, small[number % len(small)], not number, chance)
    for ground, hexes in (("verge", roadway.verge), ("trail", roadway.trail)):
        grounds |= dict.fromkeys(map(frame.place, hexes & roadway.road), ground)
    marks = {at: MARKS[ground] for at, ground in grounds.items()}
    lines = (
        " " * (row % 2) + " ".join(marks.get((c, row), ".") for c in range(frame.columns)) + "\n"
        for row in range(frame.rows)
    )
    used = {*grounds.values()} - {"barrier"}
    exits = (edge for ramp in roadway.ramps for edge in ramp.exits())
    return {
        "layout": "hex",
        "rows": "".join(lines),
        "legend": {mark: ground for ground, mark in MARKS.items() if ground in used},
        "jumps": [{"at": frame.place(at), "side": side} for at, side in exits],
    }


def _has_scenery(theme: Any, ground: str) -> bool:
    """A ground with none looks empty if it is large."""
    finish = theme and getattr(theme.hex, ground)
    return ground == "barrier" or bool(finish and finish.scatter)


def _surround(
    land: set[Hex], depth: dict[Hex, int], coat: str, patches: tuple[str, ...], chance: Chance
) -> dict[Hex, str]:
    """Patches go where there is most room, and keep clear of the road and of each other."""
    grounds, free = dict.fromkeys(land, coat), {at for at in land if depth[at] > 1}
    for ground in patches:
        middle = max(sorted(free), key=lambda at: depth[at] + chance.uniform(0, 2), default=None)
        if middle is None or depth[middle] < ROOMY:
            break
        patch = rings_from([middle], {at for at in free if distance(at, middle) <= PATCH_REACH})
        grounds |= dict.fromkeys(patch, ground)
        free = {at for at in free if distance(at, middle) > PATCH_REACH + 3}
    return grounds


def _island(
    land: set[Hex], depth: dict[Hex, int], ground: str, is_largest: bool, chance: Chance
) -> dict[Hex, str]:
    """A roomy one is open at one end, for a landmark, and has a patch at the other."""
    inner = sorted((at for at in land if depth[at] > 1), key=centre_of)
    if not inner or not (is_largest or chance.below(2)):
        return dict.fromkeys(land, ground)
    grounds = dict.fromkeys(land, "barrier")
    if max(depth[at] for at in inner) >= ROOMY:
        end = inner[chance.choice((0, -1))]
        nearest = sorted(inner, key=lambda at: distance(at, end))
        grounds |= dict.fromkeys(nearest[: len(inner) * 2 // 5], ground)
    return grounds
