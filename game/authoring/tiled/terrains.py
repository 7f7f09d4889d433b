"""Decides which tiles are road."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import get_args

from game.authoring.tiled.document import Reader, quoted
from game.authoring.tiled.model import Tileset
from game.engine.layouts.hex_map import Terrain
from game.formats.model import folded
from game.words import suggestion

_NAMED: dict[str, Terrain] = {terrain: terrain for terrain in get_args(Terrain)}


@dataclass(frozen=True)
class Tile:
    number: int
    """As in the map's data: its tileset's `firstgid` plus its own id."""
    label: str
    """Its class in Tiled."""
    hexes: int
    terrain: Terrain


def tile_classes(tilesets: Iterable[Tileset], reader: Reader) -> dict[int, str]:
    """By tile number. A tileset that cannot be read gives none."""
    classes: dict[int, str] = {}
    for named in tilesets:
        tileset = reader.beside(named.source, Reader.tileset) if named.source else named
        if tileset is None:
            message = (
                f"tileset {quoted(named.source)} is missing or damaged, so its tiles have no "
                "classes; --road can name them by number"
            )
            reader.warn(message, named.line)
        elif isinstance(tileset.tiles, list):
            classes |= {named.firstgid + t.id: folded(t.label) for t in tileset.tiles if t.label}
    return classes


def sort_tiles(
    numbers: Iterable[int], classes: dict[int, str], road: Sequence[str], reader: Reader
) -> list[Tile]:
    """Once anything says what is road, the tiles of which nothing is said are barriers."""
    counts = Counter(numbers)
    roads = {number for word in road for number in _meant_by(word, counts, classes, reader)}
    otherwise: Terrain = "barrier" if road or "road" in classes.values() else "road"
    tiles = []
    for number, count in sorted(counts.items()):
        label = classes.get(number, "")
        terrain = "road" if number in roads else _NAMED.get(label, otherwise)
        if road and number not in roads and terrain == "road":
            terrain = "barrier"
        tiles.append(Tile(number, label, count, terrain))
    if all(tile.terrain != "road" for tile in tiles):
        reader.warn('no hex is road; give tiles the class "road", or name them with --road')
    return tiles


def _meant_by(word: str, used: Iterable[int], classes: dict[int, str], reader: Reader) -> list[int]:
    if span := re.fullmatch(r"(\d{1,10})(?:-(\d{1,10}))?", word):
        found = [number for number in used if int(span[1]) <= number <= int(span[2] or span[1])]
        if not found:
            reader.warn(f"no hex shows tile {word}; {suggestion('', map(str, used))}")
        return found
    if folded(word) not in classes.values():
        hint = suggestion(word, set(classes.values())) if classes else "give tile numbers instead"
        reader.refuse(f"no tile has the class {quoted(word)}; {hint}")
    return [number for number, label in classes.items() if label == folded(word)]
