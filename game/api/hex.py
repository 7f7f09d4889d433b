"""What a ruleset that is played on hexes needs, beyond `game.api`."""

from game.art.boards.hex import paint_jumps
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import (
    HEX_WIDTH,
    SIDES,
    Edge,
    Hex,
    angle_of,
    centre_of,
    corners_of,
    covered,
    distance,
    edge_ends,
    hexes_between,
    neighbour,
    neighbours,
    opposite,
    side_towards,
    turned,
    turns_between,
    within,
)
from game.engine.layouts.hex_map import HexSpot, Terrain

__all__ = [
    "HEX_WIDTH",
    "SIDES",
    "Edge",
    "Hex",
    "HexLayout",
    "HexSpot",
    "Terrain",
    "angle_of",
    "centre_of",
    "corners_of",
    "covered",
    "distance",
    "edge_ends",
    "hexes_between",
    "neighbour",
    "neighbours",
    "opposite",
    "paint_jumps",
    "side_towards",
    "turned",
    "turns_between",
    "within",
]
