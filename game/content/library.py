"""The index of every content file, by kind and id."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.folders import names_under, shipped_folder, user_folder
from game.content.pictures.carried import carried
from game.formats.model import folded
from game.formats.reader import SUFFIXES
from game.formats.spellings import meant

# Of two files that differ only in these, the one with the earlier suffix is used.
IMAGE_SUFFIXES = (".svg", ".png", ".webp", ".jpg", ".jpeg")
SOUND_SUFFIXES = (".wav", ".ogg", ".mp3")
# In these, a mod's ids start with its own. In the others, an id means one thing to every mod.
PREFIXED = ("tracks", "maps", "tokens", "art", "patches", "cups", "lessons", "challenges", "themes")
FOLDERS = (*PREFIXED, "games", "languages", "starters", "sounds")
_SUFFIXES = {"art": IMAGE_SUFFIXES, "sounds": SOUND_SUFFIXES}


@dataclass(frozen=True)
class ModFolder:
    id: str
    folder: Path
    """Absolute, with links resolved. It holds `mod.yaml` and `content/`."""
    follows: frozenset[str] = frozenset()
    """The mods that it is declared to load after, directly or not."""

    def holds(self, path: Path) -> bool:
        return real(path).is_relative_to(self.folder)

    def content(self, kind: str) -> Path:
        """Where it keeps one of `FOLDERS`, in any letter case. That folder need not exist."""
        root = content_root(self.folder)
        return in_any_case(root / kind, folder=True) or root / kind


def content_root(mod: Path) -> Path:
    """A mod may do without `content/`, or have a folder too many inside it."""
    if (root := in_any_case(mod / "content", folder=True)) is None:
        return mod
    inside = _folders_in(root)
    if len(inside) == 1 and not _is_content(inside) and _is_content(_folders_in(inside[0])):
        return inside[0]
    return root


def _folders_in(folder: Path) -> list[Path]:
    return [folder / name for name in next(os.walk(folder), ("", [], []))[1] if name[0] not in "._"]


def _is_content(folders: list[Path]) -> bool:
    return any(folder.name.lower() in FOLDERS for folder in folders)


class Library:
    """Content folders, read in order: the first root, the mods, then the other roots.

    A later file replaces an earlier one of the same id.
    """

    def __init__(self, roots: Sequence[Path] | None = None, mods: Sequence[ModFolder] = ()) -> None:
        self.roots = list(roots) if roots is not None else [shipped_folder(), user_folder()]
        self.mods = list(mods)
        self.watched: set[Path] = set()
        """Further files whose changes `stamp` notices: scripts, manifests and pictures."""
        self._indexes: dict[str, dict[str, Path]] = {}
        self._owners: dict[str | Path, ModFolder | None] = {}

    def files(self, folder: str) -> dict[str, Path]:
        """By id: the path under one of `FOLDERS`, less its suffix."""
        if folder not in self._indexes:
            index = self._indexes[folder] = dict(self._walk(folder))
            if folder == "art":
                # A mod's code names its images with no file to say whose they are.
                for id, path in list(index.items()):
                    if any(id.startswith(f"{mod.id}/") for mod in self.mods):
                        index.setdefault(id.partition("/")[2], path)
        return self._indexes[folder]

    def picture(self, id: str) -> Path | bytes | None:
        """One under `art/`, one at MOD-ID/./PATH, or one that a track or a save carries."""
        if found := self.files("art").get(id):
            return found
        owner, inside, path = id.partition("/./")
        if not inside:
            return carried(id)
        mod = next((mod for mod in self.mods if mod.id == owner), None)
        # A save can name any path, and a look at one on a network would send the user's login.
        if mod is None or re.search(r"^/|[:\\]", path) or not path.lower().endswith(IMAGE_SUFFIXES):
            return None
        found = in_any_case(mod.folder / path)
        return found if found and mod.holds(found) else None

    def layers(self, folder: str, id: str) -> list[Path]:
        """Every root's and mod's file of this id, in the order that they are read."""
        return [path for other, path in self._walk(folder) if other == id]

    def _walk(self, folder: str) -> Iterator[tuple[str, Path]]:
        for base, prefix in self._bases(folder):
            names = list(names_under(base, suffixes := _SUFFIXES.get(folder, SUFFIXES)))
            if folder in _SUFFIXES:
                names.sort(key=lambda name: -suffixes.index(os.path.splitext(name)[1].lower()))
            inside = len(os.path.join(base, ""))
            yield from ((prefix + _id_of(name[inside:]), Path(name)) for name in names)

    def _bases(self, folder: str) -> list[tuple[Path, str]]:
        plain = [(root / folder, "") for root in self.roots]
        mods = [
            (mod.content(folder), f"{mod.id}/" if folder in PREFIXED else "") for mod in self.mods
        ]
        return [*plain[:1], *mods, *plain[1:]]

    def stamp(self) -> list[tuple[str, float]]:
        """Differs from an earlier stamp if any content file or script has come, gone or changed."""
        names = set(map(str, self.watched))
        for folder in FOLDERS:
            for base, _ in self._bases(folder):
                names.update(names_under(base, _SUFFIXES.get(folder, SUFFIXES + IMAGE_SUFFIXES)))
        stamps = []
        for name in sorted(names):
            with suppress(OSError):
                stamps.append((name, os.stat(name).st_mtime))
        return stamps

    def watch_picture(self, path: Path) -> None:
        """`stamp` sees those in content folders by itself."""
        bases = (base for folder in FOLDERS for base, _ in self._bases(folder))
        if path not in self.watched and not any(path.is_relative_to(real(b)) for b in bases):
            self.watched.add(path)

    def mod_at(self, path: str | Path) -> ModFolder | None:
        """The mod that a file or folder belongs to."""
        if self.mods and path not in self._owners:
            self._owners[path] = next((mod for mod in self.mods if mod.holds(Path(path))), None)
        return self._owners.get(path)

    def id_of(self, folder: str, path: Path) -> str:
        """A file outside the library goes by its name."""
        for base, prefix in self._bases(folder):
            if path.resolve().is_relative_to(base := base.resolve()):
                return prefix + _id_of(str(path.resolve().relative_to(base)))
        return _id_of(path.name)

    def find(self, folder: str, reference: str, beside: Path) -> Path | None:
        """The file that an id, or a path relative to the folder `beside`, refers to.

        If `beside` is an absolute path in a mod, the mod's own ids need no prefix, and a path
        cannot leave the mod.
        """
        reference = reference.strip().replace("\\", "/")
        id, files = folded(unicodedata.normalize("NFC", reference)), self.files(folder)
        mod = self.mod_at(beside) if beside.is_absolute() else None
        if found := (mod and files.get(f"{mod.id}/{id}")) or files.get(id):
            return found
        # A copy of a mod's track still names its map by the short name, which may be its own too.
        namesakes = [files[key] for mod in self.mods if (key := f"{mod.id}/{id}") in files]
        if folder == "maps" and len(namesakes) == 1:
            return namesakes[0]
        for suffix in ("", *SUFFIXES):
            if found := in_any_case(beside / (reference + suffix)):
                return found if mod is None or mod.holds(found) else None
        spelt = (mod and meant(f"{mod.id}/{id}", files)) or meant(id, files)
        return files[spelt] if spelt else None


def real(path: Path) -> Path:
    """Like `Path.resolve`, for any text that a file may hold."""
    return Path(os.path.realpath(str(path).replace("\0", "")))


def _id_of(relative: str) -> str:
    return _plain(os.path.splitext(relative)[0].replace(os.sep, "/"))


def in_any_case(path: Path, *, folder: bool = False) -> Path | None:
    """Files made where case and the form of accents do not matter must open where they do."""
    is_right = Path.is_dir if folder else Path.is_file
    try:
        if is_right(path):
            return path
        if path.parent == path or (parent := in_any_case(path.parent, folder=True)) is None:
            return None
        if is_right(parent / path.name):
            return parent / path.name
        name = _plain(path.name)
        alike = (other for other in sorted(parent.iterdir()) if _plain(other.name) == name)
        return next(filter(is_right, alike), None)
    except (OSError, ValueError, RecursionError):
        return None


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
