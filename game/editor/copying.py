"""Where a user's own tracks go, and what must change in a track that moves there."""

import re
import unicodedata
from itertools import count
from pathlib import Path

from game.content.folders import shipped_folder, user_folder
from game.content.library import Library
from game.editor.draft import Draft
from game.editor.text.changes import Put, changed, data_of, value_at
from game.editor.text.encoding import Encoding, decoded
from game.editor.text.inlining import with_map_inline
from game.formats import limits
from game.formats.problems import BadInput, Place

LONGEST_STEM = 60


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


def is_borrowed(path: Path) -> bool:
    """Whether it came with Hairpin or with an installed mod, whose next version replaces it."""
    owners = (shipped_folder(), user_folder() / "mods")
    return any(path.resolve().is_relative_to(owner.resolve()) for owner in owners)


def free_path(name: str, library: Library) -> Path:
    """A file in the user's tracks that neither replaces nor hides another."""
    letters = unicodedata.normalize("NFC", name).lower().replace("'", "")
    stem = re.sub(r"[\W_]+", "-", letters)[:LONGEST_STEM].strip("-") or "track"
    folder = user_folder() / "tracks"
    taken = {*library.files("tracks"), *(path.stem.lower() for path in folder.glob("*"))}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return folder / f"{next(stem for stem in stems if stem not in taken)}.yaml"


def with_own_map(draft: Draft) -> str:
    if draft.map_path is None:
        return draft.text
    return with_map_inline(draft.text, read_text_of(draft.map_path)[0])


def moved(draft: Draft, target: Path) -> str:
    """The text for another folder, from which a relative path would miss the map."""
    library, reference = draft.loader.library, str(value_at(data_of(draft.text), ("map",)))
    if draft.map_path is None or library.find("maps", reference, target.parent) == draft.map_path:
        return draft.text
    for map_id, path in library.files("maps").items():
        if path.resolve() == draft.map_path.resolve():
            return changed(draft.text, [Put(("map",), map_id)])
    return with_own_map(draft)
