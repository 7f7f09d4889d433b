"""The files that travel with a track, and the paths by which it finds them."""

import ast
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from game.content.library import Library, in_any_case, real
from game.content.portable import unreserved
from game.formats.problems import Problems
from game.mods.folder import files_of, is_clutter


class Parcel:
    def __init__(self, library: Library, folder: str) -> None:
        """`folder` is where the files will lie, as a path from the track's folder."""
        self.library, self.folder = library, folder
        self.files: dict[str, Path] = {}
        """Where each comes from, by its path from the track's folder."""
        self.words: set[str] = set()
        """Every text in its Python, which may name a token type, a picture or a file."""
        self._names: dict[Path, str] = {}

    def picture(self, path: Path) -> str:
        name = self._name(path, path.stem, path.suffix.lower())
        self.files[name] = path
        return name

    def script(self, path: Path) -> str:
        """A mod's script takes all of the mod's Python along, since it may import any."""
        mod = self.library.mod_at(path)
        home = mod.folder if mod else path.parent
        folder = self._name(home, mod.id if mod else "scripts", "")
        sources = [f for f in files_of(home, Problems()) if f.suffix == ".py"] if mod else [path]
        for source in sources:
            if (name := f"{folder}/{source.relative_to(home).as_posix()}") not in self.files:
                self.files[name] = source
                words = _texts_in(source)
                self.words |= words
                for named in _files_named(words, source.parent, home):
                    self.files[f"{folder}/{named.relative_to(home).as_posix()}"] = named
        return f"{folder}/{path.relative_to(home).as_posix()}"

    def _name(self, source: Path, stem: str, suffix: str) -> str:
        """One that suits every system, and that no other source has."""
        if source not in self._names:
            stem = unreserved(re.sub(r"[^a-z0-9]+", "-", stem.lower())[:40].strip("-") or "file")
            stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
            names = (f"{self.folder}/{each}{suffix}" for each in stems)
            self._names[source] = next(name for name in names if name not in self._names.values())
        return self._names[source]

    def from_root(self, track: str) -> dict[str, Path]:
        """The files by their paths in a mod, where the track has this path."""
        folder = PurePosixPath(track).parent
        return {
            Path(os.path.normpath(folder / name)).as_posix(): source
            for name, source in self.files.items()
        }


def _texts_in(script: Path) -> set[str]:
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        constants = (n for n in ast.walk(ast.parse(script.read_bytes())) if type(n) is ast.Constant)
        return {node.value for node in constants if isinstance(node.value, str)}
    return set()  # `check` says what is wrong with it


def _files_named(words: set[str], folder: Path, home: Path) -> Iterator[Path]:
    """Data that a script reads from beside itself. Nothing outside `home` is given away."""
    for word in sorted(words):
        if re.fullmatch(r"[^\n:]{1,200}\.\w+", word) and not word.endswith((".py", ".zip")):
            found = in_any_case(folder / word)
            if found and (path := real(found)).is_relative_to(home):
                parts = path.relative_to(home).parts
                if not any(map(is_clutter, parts)) and path.name.lower() != "mod.yaml":
                    yield path
