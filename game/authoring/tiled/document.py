"""Opens Tiled's maps, tilesets and templates, in XML or JSON, whatever their names end in."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from pydantic import ValidationError

from game.authoring.tiled import limits
from game.authoring.tiled.model import Part, Template, TiledMap, Tileset
from game.authoring.tiled.xml_form import BadXml, read_xml
from game.formats.explanations import explain
from game.formats.problems import ContentError, Place, Problem, Problems
from game.formats.reader import encoding_of

P = TypeVar("P", bound=Part)
_NOT_A_MAP = "this is not a Tiled map; give a .tmx or .tmj file"


def quoted(text: object) -> str:
    text = str(text)
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


class Reader:
    """Reads one file, and says what is wrong with it."""

    def __init__(self, path: Path, warnings: Problems, room: int = limits.BYTES) -> None:
        self.path = path
        self.warnings = warnings
        self.room = room
        """How many more bytes may be read."""
        self._room_beside = limits.BYTES

    def beside(self, name: str, read: Callable[["Reader"], P]) -> P | None:
        """A file that this one names. None if it is missing or damaged, or too much is read."""
        other = Reader(self.path.parent / name.replace("\\", "/"), Problems(), self._room_beside)
        try:
            return read(other) if os.path.isfile(other.path) else None
        except ContentError:
            return None
        finally:
            self._room_beside = other.room

    def refuse(self, message: str, line: int = 1, column: int = 1) -> NoReturn:
        place = Place(str(self.path), line, column)
        raise ContentError([*self.warnings, Problem(place, "error", message)]) from None

    def warn(self, message: str, line: int = 1) -> None:
        self.warnings.warning(Place(str(self.path), line), message)

    def map(self) -> TiledMap:
        tree = self._tree()
        if tree.get("type") == "tileset":
            self.refuse("this is a tileset, not a map; give the .tmx or .tmj file that uses it")
        if tree.get("type", "map") != "map" or "orientation" not in tree:
            self.refuse(_NOT_A_MAP)
        if tree["orientation"] != "hexagonal":
            self.refuse(
                f"this map is {quoted(tree['orientation'])}, not hexagonal; "
                'in Tiled, set its orientation to "Hexagonal (Staggered)"'
            )
        return self._typed(TiledMap, tree)

    def tileset(self) -> Tileset:
        return self._typed(Tileset, self._tree())

    def template(self) -> Template:
        return self._typed(Template, self._tree())

    def _typed(self, model: type[P], tree: dict[str, Any]) -> P:
        try:
            return model.model_validate(tree)
        except ValidationError as error:
            fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
        if fault["type"] == "recursion_loop":
            self.refuse(f"this is nested too deeply; the limit is {limits.NESTING} levels")
        # Pydantic names the branches of a union as if they were keys.
        keys = (s for s in fault["loc"] if isinstance(s, str) and s.isalpha() and s != "str")
        return self.refuse(explain(fault, tuple(keys)))

    def _tree(self) -> dict[str, Any]:
        data = self._bytes()
        text = data.decode(encoding_of(data), "replace").lstrip()
        try:
            if text.startswith("<"):
                return read_xml(text)
            if not text.startswith("{"):
                self.refuse(_NOT_A_MAP)
            if text.count("{") > limits.ELEMENTS:
                self.refuse(f"there are too many JSON objects; the limit is {limits.ELEMENTS:,}")
            tree: dict[str, Any] = json.loads(text)
        except BadXml as error:
            self.refuse(*error.args)
        except json.JSONDecodeError as error:
            message = f"broken JSON: {error.msg}; save it again from Tiled"
            self.refuse(message, error.lineno, error.colno)
        except RecursionError:
            self.refuse(f"this is nested too deeply; the limit is {limits.NESTING} levels")
        except ValueError:
            self.refuse("a number in it is far too long; save it again from Tiled")
        return tree

    def _bytes(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                data = file.read(max(0, self.room) + 1)
        except OSError as error:
            self.refuse(f"cannot read this file: {error.strerror}; check its name and rights")
        self.room -= len(data)
        if self.room < 0:
            self.refuse(f"the file is over the limit of {limits.BYTES:,} bytes")
        return data
