"""Turns a hex map from the Tiled editor into a map file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.authoring.tiled.document import Reader
from game.authoring.tiled.grid import laid_out
from game.authoring.tiled.layers import visible_tiles
from game.authoring.tiled.map_file import map_text
from game.authoring.tiled.objects import Kept, Objects
from game.authoring.tiled.terrains import Tile, sort_tiles, tile_classes
from game.content.loader import Loader
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import HexMap
from game.formats.problems import Problems

__all__ = ["Imported", "import_map"]


@dataclass(frozen=True)
class Imported:
    text: str
    columns: int
    rows: int
    turned: bool
    """Whether it was turned a quarter clockwise, to put the points of its hexes on top."""
    tiles: list[Tile]
    objects: Kept


def import_map(
    path: Path,
    warnings: Problems,
    *,
    road: Sequence[str] = (),
    layers: Sequence[str] = (),
    loader: Loader | None = None,
) -> Imported:
    """`road` holds tile numbers, ranges and classes. `loader` knows the token types and pictures.

    Raises `BadInput`."""
    reader = Reader(path, warnings)
    source = reader.map()
    cells = visible_tiles(source, layers, reader)
    grid, frame = laid_out(source, cells, reader)
    classes = tile_classes(source.tilesets, reader)
    tiles = sort_tiles(cells.values(), classes, road, reader)
    terrains = {tile.number: tile.terrain for tile in tiles}
    rows = [[terrains.get(number, "barrier") for number in row] for row in grid]
    layout = HexLayout(HexMap(layout="hex", rows=f"{'.' * frame.columns}\n" * frame.rows))
    kept = Objects(source, frame, layout, loader or Loader()).read(classes, layers, reader)
    text = map_text(path, rows, {"tokens": kept.tokens, "scenery": kept.scenery})
    return Imported(text, frame.columns, frame.rows, source.staggeraxis == "x", tiles, kept)
