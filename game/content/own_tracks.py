"""Where a user's own tracks go."""

from itertools import count
from pathlib import Path

from game.content.folders import user_folder
from game.content.library import Library
from game.content.portable import stem_for

LONGEST_STEM = 60


def free_path(name: str, library: Library) -> Path:
    """A file in the user's tracks that neither replaces nor hides another."""
    stem = stem_for(name.replace("'", ""), LONGEST_STEM, "track")
    folder = user_folder() / "tracks"
    taken = {*library.files("tracks"), *(path.stem.lower() for path in folder.glob("*"))}
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return folder / f"{next(stem for stem in stems if stem not in taken)}.yaml"
