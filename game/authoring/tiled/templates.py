"""Fills in what an object takes from its template, and from the tile that it shows."""

import posixpath

from game.authoring.tiled import limits
from game.authoring.tiled.document import Reader
from game.authoring.tiled.layers import TILE_BITS
from game.authoring.tiled.model import MapObject
from game.authoring.tiled.terrains import tile_classes

OWN = {"id", "line", "x", "y", "template"}


class Templates:
    def __init__(self, classes: dict[int, str], reader: Reader) -> None:
        """`classes` are those of the map's tiles."""
        self.classes, self.reader = classes, reader
        self._read: dict[str, tuple[MapObject, dict[int, str]] | None] = {}
        self._tilesets: dict[tuple[str, int], dict[int, str]] = {}

    def whole(self, each: MapObject) -> MapObject:
        """It keeps its `template` only if that cannot be read."""
        classes, label = self.classes, each.label.strip()
        if each.template and (found := self._template(each.template)):
            model, its_classes = found
            classes = classes if each.gid else its_classes
            taken = model.model_fields_set - each.model_fields_set - OWN
            each = each.model_copy(update={key: getattr(model, key) for key in taken})
            each.template, label = None, label or model.label.strip()
        return each.model_copy(update={"label": label or classes.get(each.gid & TILE_BITS, "")})

    def _template(self, name: str) -> tuple[MapObject, dict[int, str]] | None:
        if name not in self._read:
            if len(self._read) >= limits.TEMPLATES:
                self.reader.refuse(f"it has too many templates; the limit is {limits.TEMPLATES:,}")
            self._read[name] = self._opened(name.replace("\\", "/"))
        return self._read[name]

    def _opened(self, name: str) -> tuple[MapObject, dict[int, str]] | None:
        if (template := self.reader.beside(name, Reader.template)) is None:
            return None
        if not ((tileset := template.tileset) and tileset.source):
            return template.object, {}
        source = posixpath.join(posixpath.dirname(name), tileset.source.replace("\\", "/"))
        if (key := (source, tileset.firstgid)) not in self._tilesets:
            from_map = tileset.model_copy(update={"source": source, "line": 1})
            self._tilesets[key] = tile_classes([from_map], self.reader)
        return template.object, self._tilesets[key]
