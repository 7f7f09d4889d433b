"""Moves Tiled's cells onto pointy-top hexes with odd rows shifted, keeping every neighbour."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from game.authoring.tiled.document import Reader
from game.authoring.tiled.layers import Cell
from game.authoring.tiled.model import TiledMap
from game.engine.geometry import Point
from game.engine.layouts.hex_grid import HEX_WIDTH, ROW_HEIGHT, centre_of
from game.engine.layouts.hex_map import MOST_ACROSS


class Frame(NamedTuple):
    """Where the first hex lies, in half hexes across and in rows down, and the map's size."""

    left: int
    top: int
    columns: int
    rows: int

    @property
    def fits(self) -> bool:
        return max(self.columns, self.rows) <= MOST_ACROSS


def laid_out(
    source: TiledMap, tiles: dict[Cell, int], reader: Reader
) -> tuple[list[list[int]], Frame]:
    """Rows of tile numbers, with 0 where there is none. An endless map is cut to its tiles."""
    if not tiles:
        reader.refuse("the map has no tiles; paint its road on a tile layer")
    if len(tiles) > MOST_ACROSS**2:
        reader.refuse(f"the map has {len(tiles):,} hexes; the limit is {MOST_ACROSS} each way")
    spots = {_centre(cell, source): number for cell, number in tiles.items()}
    extent = [*spots, *(_centre(cell, source) for cell in _corners(source))]
    # Where the first row is a shifted one, either a row or a column must be added.
    frames = [_frame(extent, spare_rows) for spare_rows in (0, 1)]
    frame = min(frames, key=lambda frame: (not frame.fits, frame.columns * frame.rows))
    if not frame.fits:
        size = f"the map needs {frame.columns:,} by {frame.rows:,} hexes"
        reader.refuse(f"{size}; the limit is {MOST_ACROSS} each way")
    return [
        [
            spots.get((frame.left + 2 * column + row % 2, frame.top + row), 0)
            for column in range(frame.columns)
        ]
        for row in range(frame.rows)
    ], frame


def board_point(pixel: Point, source: TiledMap, frame: Frame) -> Point:
    """Where a point of Tiled's picture lies on the board."""
    width, height, side = source.tilewidth, source.tileheight, source.hexsidelength
    x, y = pixel[0] - width / 2, pixel[1] - height / 2
    if source.staggeraxis == "y":
        across, row = 2 * x / width, 2 * y / (height + side)
    else:
        across, row = -2 * y / height, 2 * x / (width + side)
    left, top = centre_of((0, 0))
    return left + (across - frame.left) * HEX_WIDTH / 2, top - (row - frame.top) * ROW_HEIGHT


def _corners(source: TiledMap) -> list[Cell]:
    """Two cells deep, to include both a shifted line and one that is not."""
    if source.infinite:
        return []
    sizes = (source.width, source.height)
    xs, ys = ([n for n in (0, 1, size - 2, size - 1) if 0 <= n < size] for size in sizes)
    return list(product(xs, ys))


def _centre(cell: Cell, source: TiledMap) -> tuple[int, int]:
    """In half hexes across and in rows down."""
    x, y = cell
    shifted = int(source.staggerindex == "odd")
    if source.staggeraxis == "y":
        return 2 * x + (y % 2 == shifted), y
    # A quarter turn clockwise. Swapping x and y would be a mirror image.
    return -(2 * y + (x % 2 == shifted)), x


def _frame(spots: Collection[tuple[int, int]], spare_rows: int) -> Frame:
    top = min(row for _, row in spots) - spare_rows
    unshifted = [across - (row - top) % 2 for across, row in spots]
    left, bottom = min(unshifted), max(row for _, row in spots)
    return Frame(left, top, (max(unshifted) - left) // 2 + 1, bottom - top + 1)
