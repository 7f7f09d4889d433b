"""Decodes tile layers, and finds the tile that shows in each cell."""

import base64
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.authoring.tiled import limits
from game.authoring.tiled.document import Reader, quoted
from game.authoring.tiled.model import Chunk, Layer, TiledMap
from game.formats.model import folded
from game.words import suggestion

Cell = tuple[int, int]
# The four bits above these flip and turn a tile's picture.
TILE_BITS = 0x0FFFFFFF
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class _Found(NamedTuple):
    layer: Layer
    lineage: tuple[Layer, ...]
    """The groups around it, and itself."""


class _BadData(Exception):
    """Its message follows the layer's name."""


def visible_tiles(source: TiledMap, wanted: Sequence[str], reader: Reader) -> dict[Cell, int]:
    """The number of the topmost tile in each cell that has one."""
    found = list(_leaves(source.layers, (), reader))
    if (count := sum(each.layer.type == "tilelayer" for each in found)) > limits.LAYERS:
        reader.refuse(f"it has {count:,} tile layers; the limit is {limits.LAYERS:,}")
    blocks = [
        (layer, chunk, *_size_of(chunk, source))
        for layer in _tile_layers(found, wanted, reader)
        for chunk in layer.chunks or ([] if source.infinite and not layer.data else [layer])
    ]
    if (total := sum(width * height for _, _, width, height in blocks)) > limits.CELLS:
        reader.refuse(f"its layers have {total:,} cells; the limit is {limits.CELLS:,} in all")
    tiles = {}
    for layer, chunk, width, height in blocks:
        try:
            numbers = _numbers(chunk.data or [], layer, width * height)
        except _BadData as fault:
            reader.refuse(f"layer {quoted(layer.name)} {fault}", chunk.line)
        for index, number in enumerate(numbers):
            if number & TILE_BITS:
                tiles[chunk.x + index % width, chunk.y + index // width] = number & TILE_BITS
    return tiles


def object_layers(
    source: TiledMap, wanted: Sequence[str], reader: Reader
) -> Iterator[tuple[Layer, tuple[float, float]]]:
    """Each with its offset in pixels."""
    found = list(_leaves(source.layers, (), reader))
    for layer, lineage in _chosen(found, "objectgroup", wanted, reader):
        yield layer, (sum(part.offsetx for part in lineage), sum(part.offsety for part in lineage))


def _tile_layers(found: list[_Found], wanted: Sequence[str], reader: Reader) -> Iterator[Layer]:
    for layer, lineage in _chosen(found, "tilelayer", wanted, reader):
        if any(part.offsetx or part.offsety for part in lineage):
            message = "has an offset in pixels, which is ignored; move its tiles instead"
            reader.warn(f"layer {quoted(layer.name)} {message}", layer.line)
        yield layer


def _size_of(chunk: Chunk, source: TiledMap) -> tuple[int, int]:
    return (
        source.width if chunk.width is None else chunk.width,
        source.height if chunk.height is None else chunk.height,
    )


def _leaves(layers: list[Layer], groups: tuple[Layer, ...], reader: Reader) -> Iterator[_Found]:
    """From the bottom up."""
    if len(groups) > limits.NESTING:
        reader.refuse(f"its groups are nested too deeply; the limit is {limits.NESTING} levels")
    for layer in layers:
        if layer.type == "group":
            yield from _leaves(layer.layers, (*groups, layer), reader)
        elif layer.type in ("tilelayer", "objectgroup"):
            yield _Found(layer, (*groups, layer))


def _chosen(
    found: list[_Found], type: str, wanted: Sequence[str], reader: Reader
) -> Iterator[_Found]:
    names = {folded(part.name) for _, lineage in found for part in lineage}
    for name in wanted:
        if folded(name) not in names:
            reader.refuse(f"there is no tile layer {quoted(name)}; {suggestion(name, names)}")
    for layer, lineage in (each for each in found if each.layer.type == type):
        named = [i for i, part in enumerate(lineage) if folded(part.name) in map(folded, wanted)]
        if wanted and not named:
            if layer.objects:
                message = "is not named with --layer, so its objects are left out"
                reader.warn(f"layer {quoted(layer.name)} {message}", layer.line)
            continue
        if not all(part.visible for part in lineage[named[-1] + 1 if named else 0 :]):
            message = "is hidden, so it is left out; show it, or name it with --layer"
            reader.warn(f"layer {quoted(layer.name)} {message}", layer.line)
            continue
        yield _Found(layer, lineage)


def _numbers(data: str | list[int], layer: Layer, count: int) -> Sequence[int]:
    if not isinstance(data, str):
        numbers = data
    elif layer.encoding == "base64":
        return _unpacked(data, layer.compression, count)
    elif layer.encoding in (None, "", "csv"):
        try:
            numbers = [int(item) for item in data.replace(",", " ").split()]
        except ValueError:
            raise _BadData("has something that is not a tile number; save it again") from None
    else:
        raise _BadData(f"is encoded as {quoted(layer.encoding)}; use CSV or Base64")
    if len(numbers) != count:
        raise _BadData(f"has {len(numbers):,} tiles, not the {count:,} of its size; save it again")
    if numbers and not 0 <= min(numbers) <= max(numbers) < 2**32:
        raise _BadData("has a tile number that is negative or too large; save it again")
    return numbers


def _unpacked(text: str, compression: str | None, count: int) -> Sequence[int]:
    if compression not in (None, "", "zlib", "gzip"):
        raise _BadData(
            f"is compressed with {quoted(compression)}; in Tiled's map properties, "
            "set the tile layer format to CSV, or to Base64 with zlib or gzip"
        )
    size = 4 * count
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
        if compression:
            stream = zlib.decompressobj(_ZLIB_OR_GZIP)
            data = stream.decompress(data, size + 1)
            if len(data) <= size and not stream.eof:
                raise _BadData("is cut short; save it again")
    except (ValueError, zlib.error):
        raise _BadData(f"has damaged {compression or 'Base64'} data; save it again") from None
    if len(data) > size:
        raise _BadData(f"unpacks to more than its size allows; the limit is {size:,} bytes")
    if len(data) < size:
        raise _BadData(
            f"has {len(data) // 4:,} tiles, not the {count:,} of its size; save it again"
        )
    return struct.unpack(f"<{count}I", data)
