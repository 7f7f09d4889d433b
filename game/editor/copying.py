"""What must change in a track that moves to another folder."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content.folders import shipped_folder
from game.content.images import picture_beside
from game.content.library import real
from game.editor.draft import Draft
from game.editor.text.changes import Put, Steps, changed, data_of, value_at
from game.editor.text.encoding import Encoding, decoded
from game.editor.text.inlining import with_map_inline
from game.formats import limits
from game.formats.model import folded
from game.formats.problems import BadInput, Place
from game.formats.tree import Mapping, Sequence
from game.mods.references import names_picture

SCHEMA_LINE = re.compile(r"\A#\s*yaml-language-server:.*\n")


def read_text_of(path: Path) -> tuple[str, Encoding]:
    """Raises `BadInput` with the cause."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{Place(str(path))}: error: cannot read it: {error.strerror}") from error
    if len(data) > limits.FILE_BYTES:
        raise BadInput(f"{Place(str(path))}: error: it is over {limits.FILE_BYTES:,} bytes")
    if found := decoded(data):
        return found
    raise BadInput(f"{Place(str(path))}: error: this is not text; save the file as UTF-8")


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped_folder().resolve())


def relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def with_own_map(draft: Draft) -> str:
    if draft.map_path is None:
        return draft.text
    text = with_map_inline(draft.text, read_text_of(draft.map_path)[0])
    # Patches do not reach a copy, so what they did to the map is written into it.
    shown = draft.value(("map",))
    keys = (key for key in shown if folded(key) not in ("format", "kind"))
    text = changed(text, [Put(("map", key), shown[key]) for key in keys])
    return _with_references_from(draft.path, text, draft)


def moved(draft: Draft, target: Path) -> str:
    """The text for a file elsewhere, from which it still finds its map, scripts and images."""
    library, text = draft.loader.library, draft.text
    reference = str(value_at(data_of(text), ("map",)))
    found = library.find("maps", reference, target.parent)
    # Outside its mod, a map's short name holds only until another file takes it.
    if draft.map_path and (found != draft.map_path or library.mod_at(draft.map_path)):
        ids = {path.resolve(): map_id for map_id, path in library.files("maps").items()}
        if map_id := ids.get(draft.map_path.resolve()):
            text = changed(text, [Put(("map",), map_id)])
        else:
            text = with_map_inline(text, read_text_of(draft.map_path)[0])
    return _with_references_from(target, text, draft)


def _with_references_from(target: Path, text: str, draft: Draft) -> str:
    library, changes = draft.loader.library, []
    for path, written, place in _words_in(draft.tree, ()):
        source, key = Path(place.file), str(path[-1])
        if source.parent == target.parent or value_at(data_of(text), path) != written:
            continue
        mod = library.mod_at(source)
        if key == "theme" or path[-2:] == ("theme", "extends"):
            if theme := library.find("themes", written, real(source).parent):
                is_listed = theme in library.files("themes").values()
                name = library.id_of("themes", theme)
                changes.append(Put(path, name if is_listed else relative(theme, target.parent)))
        elif key == "script" or path[-2:-1] == ("scripts",):
            folders = (source.parent, *([mod.folder] if mod else []))
            if script := next((f / written for f in folders if (f / written).is_file()), None):
                changes.append(Put(path, relative(script, target.parent)))
        elif names_picture(key) or "images" in path or (key == "car" and "racers" in path):
            if mod and (image := f"{mod.id}/{folded(written)}") in library.files("art"):
                changes.append(Put(path, image))
            elif picture := picture_beside(written, place, library):
                changes.append(Put(path, f"./{relative(picture, target.parent)}"))
    return changed(text, changes)


def _words_in(tree: Any, path: Steps) -> Iterator[tuple[Steps, str, Place]]:
    if isinstance(tree, Mapping | Sequence):
        steps: Any = tree if isinstance(tree, Mapping) else range(len(tree))
        for step in steps:
            if isinstance(tree[step], str):
                yield (*path, step), tree[step], tree.places[step]
            yield from _words_in(tree[step], (*path, step))
