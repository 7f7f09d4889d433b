"""Stands a theme's large scenery on the barriers that have room for it.

Like a texture's marks, each depends only on the hexes around it.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.art.boards.scenery import theme_of
from game.art.boards.textures import luck
from game.engine.geometry import Rect
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import HEX_WIDTH, Hex, centre_of, within
from game.formats.kinds.themes import Finish

# Millimetres beside a road. Smaller scenery is left to a ground's own scatter.
LARGE = 50
WIDEST = 2.7 * HEX_WIDTH
# In hexes: no two stand as near as this.
APART = 3
# How far from a hex its ground can bring one or take one away.
LANDMARK_REACH = (APART + 1) * HEX_WIDTH + WIDEST


class Landmark(NamedTuple):
    image: str
    box: Rect


def landmarks_on(
    layout: HexLayout, finishes: Mapping[str, Finish], hexes: Collection[Hex]
) -> list[Landmark]:
    """Those that stand on these hexes, from the top down."""
    large = [one for one in theme_of(layout).scenery if one.size >= LARGE and one.share]
    marks, open_to = layout.characters, {key for key, one in finishes.items() if one.landmarks}

    def has_room(at: Hex) -> bool:
        return marks.get(at) in open_to and all(marks.get(n) == marks[at] for n in within(at, 1))

    def rank(at: Hex) -> float:
        return luck(centre_of(at), 11)

    placed = [layout.scenery_box(one).inset(-WIDEST / 2) for one in layout.dressing.scenery]
    found = []
    for at in sorted(filter(has_room, hexes if large else ()), key=lambda at: at[::-1]):
        spot = centre_of(at)
        if any(rank(near) > rank(at) and has_room(near) for near in within(at, APART)):
            continue
        if not any(box.contains(spot) for box in placed):
            # In turn, since chance would often put two of a kind side by side.
            ornament = large[(at[0] // APART + 2 * (at[1] // APART)) % len(large)]
            side = min(WIDEST, ornament.size * layout.scenery_scale * 1.1)
            found.append(Landmark(ornament.image, Rect.around(spot, side, side)))
    return found
