"""The index of every content file, by kind and id."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from game.content.folders import files_under, shipped_folder, user_folder
from game.formats.model import folded
from game.formats.reader import SUFFIXES

FOLDERS = ("tracks", "maps", "tokens", "games", "art")
IMAGE_SUFFIXES = (".svg", ".png")


class Library:
    """Content folders, read in order. A later file replaces an earlier one of the same id."""

    def __init__(self, roots: Sequence[Path] | None = None) -> None:
        self.roots = list(roots) if roots is not None else [shipped_folder(), user_folder()]
        self._indexes: dict[str, dict[str, Path]] = {}

    def files(self, folder: str) -> dict[str, Path]:
        """By id: the path under `tracks`, `maps`, `tokens`, `games` or `art`, less its suffix."""
        if folder not in self._indexes:
            suffixes = IMAGE_SUFFIXES if folder == "art" else SUFFIXES
            self._indexes[folder] = {
                _id_of(path.relative_to(root / folder)): path
                for root in self.roots
                for path in files_under(root / folder, suffixes)
            }
        return self._indexes[folder]

    def stamp(self) -> list[tuple[Path, float]]:
        """Differs from an earlier stamp if any content file has come, gone or changed."""
        stamps = []
        for root, folder in product(self.roots, FOLDERS):
            for path in files_under(root / folder, SUFFIXES + IMAGE_SUFFIXES):
                with suppress(OSError):
                    stamps.append((path, path.stat().st_mtime))
        return stamps

    def id_of(self, folder: str, path: Path) -> str:
        """A file outside the library goes by its name."""
        for root in self.roots:
            if path.resolve().is_relative_to(base := (root / folder).resolve()):
                return _id_of(path.resolve().relative_to(base))
        return _id_of(Path(path.name))

    def find(self, folder: str, reference: str, beside: Path) -> Path | None:
        """The file that an id, or a path relative to the folder `beside`, refers to."""
        reference = reference.strip().replace("\\", "/")
        if found := self.files(folder).get(folded(unicodedata.normalize("NFC", reference))):
            return found
        for suffix in ("", *SUFFIXES):
            if found := _in_any_case(beside / (reference + suffix)):
                return found
        return None


def _id_of(relative: Path) -> str:
    return unicodedata.normalize("NFC", relative.with_suffix("").as_posix()).lower()


def _in_any_case(path: Path) -> Path | None:
    """Files made where case does not matter must open where it does."""
    try:
        if path.is_file():
            return path
        name = path.name.lower()
        return next(
            (p for p in path.parent.iterdir() if p.name.lower() == name and p.is_file()), None
        )
    except (OSError, ValueError):
        return None
