"""Reads through a mod, running none of it, for what no mod may hold."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content.folders import files_under
from game.content.library import FOLDERS, ModFolder, content_root, real
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.reader import SUFFIXES, read_file
from game.formats.tree import Mapping, Sequence
from game.mods.folder import Mod

FILE_KEYS = ("map", "track", "tracks", "scenario", "script", "scripts", "theme", "car", "sound")


def check_references(mod: Mod, problems: Problems) -> None:
    """Every file of its content must parse, and name no file outside the mod."""
    root, own = content_root(mod.folder), ModFolder(mod.id, mod.folder)
    folders = map(own.content, FOLDERS) if root == mod.folder else [root]
    for path in (path for folder in folders for path in files_under(folder, SUFFIXES)):
        for text, place in _references(read_file(path, problems), FILE_KEYS):
            text = text.strip().replace("\\", "/")
            absolute = re.match(r"/|[A-Za-z]:/", text)
            if absolute or not real(path.parent / text).is_relative_to(mod.folder):
                problems.error(
                    place, f'"{text}" lies outside the mod; move it inside, or use an id'
                )


def names_picture(key: str) -> bool:
    return key == "portrait" or key.endswith(("image", "images"))


def pictures_in(tree: Any) -> Iterator[tuple[str, Place]]:
    return _references(tree, ("car",))


def _references(
    value: Any, keys: tuple[str, ...], place: Place | None = None
) -> Iterator[tuple[str, Place]]:
    """Pictures, and what stands under `keys`. `place` is None for a value that names no file."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            names_file = folded(key) in keys or names_picture(folded(key))
            yield from _references(item, keys, value.places[key] if names_file else None)
    elif isinstance(value, Sequence):
        for item, here in zip(value, value.places, strict=True):
            yield from _references(item, keys, place and here)
    elif isinstance(value, str) and place:
        yield value, place


def check_syntax(mod: Mod, problems: Problems) -> None:
    for name, code in mod.python.files.items():
        file = str(Path(mod.folder, name))
        try:
            compile(code, file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, column = (getattr(error, key, None) or 1 for key in ("lineno", "offset"))
            cause = getattr(error, "msg", error)
            problems.error(Place(file, line, column), f"this is not Python: {cause}; mend it")
