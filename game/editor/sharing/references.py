"""Rewrites what a track's YAML refers to, so that it is found on another computer too."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from game.content.boxes import TokenTypes
from game.content.code import find_script
from game.content.documents import follow, value_of
from game.content.images import with_full_image_ids
from game.content.library import Library, real
from game.content.loader import Loader
from game.content.pictures.carried import carried_file
from game.editor.copying import is_shipped
from game.editor.sharing.parcel import Parcel
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.tree import Mapping, Sequence, copied, inferred, merged
from game.mods.references import names_picture

MOST_EXTENSIONS = 20
_PROSE = ("name", "description")


class References:
    """What the receiver has is still referred to. All else is written in, or put in the parcel."""

    def __init__(
        self, loader: Loader, parcel: Parcel, mods: Collection[str], stays_at: Path | None
    ) -> None:
        """The receiver has these `mods`. With `stays_at`, that file keeps its place in one."""
        self.loader, self.library, self.parcel = loader, loader.library, parcel
        self.mods, self.stays_at = mods, stays_at
        self.types: TokenTypes | None = None
        self.provided: set[Path] = set()
        """Further files that the receiver will have under the same ids."""
        self.words: set[tuple[str, Place]] = set()
        """Every text that was met, since any may be the name of a token type."""
        self.taken: list[Path] = []
        """The files from which anything was written in or copied."""

    def is_there(self, file: str | Path) -> bool:
        mod = self.library.mod_at(file)
        return mod.id in self.mods if mod else is_shipped(Path(file))

    def rewritten(self, value: Any, place: Place, *keys: str) -> Any:
        """As plain data. `keys` lead to it."""
        if isinstance(value, Mapping):
            self.words.update((name, value.key_places[name]) for name in value)
            return {
                k: self.rewritten(v, value.places[k], *keys, folded(k)) for k, v in value.items()
            }
        if isinstance(value, Sequence):
            return [self.rewritten(*item, *keys) for item in zip(value, value.places, strict=True)]
        if not isinstance(value, str):
            return value
        key = keys[-1] if keys else ""
        if names_picture(key) or (key == "car" and "racers" in keys):
            return self.picture(value, place)
        if key in ("script", "scripts") and value.strip().lower().endswith(".py"):
            return self._script(value, place)
        if key not in _PROSE:
            self.words.add((value, place))
        if key == "type" and self.types:
            id = self.types.id_placed(folded(value), place)
            if "/" in f"{id}{value}" and id in self.types.written:
                return self._type(value, id)
        # A colour such as 001122 is no number.
        return str(value) if len(value) == 6 and value.startswith("0") else inferred(value)

    def _type(self, written: str, id: str) -> str:
        assert self.types is not None
        first = next(each for each in self.types.definitions if each.id == id)
        return str(written) if self.is_there(first.written.place.file) else id

    def _is_in_place(self, place: Place) -> bool:
        return real(Path(place.file)) == self.stays_at

    def picture(self, written: str, place: Place) -> str:
        id = picture_id(written, place, self.library)
        path = carried_file(id) or self.library.picture(id)
        if not isinstance(path, Path):
            return str(written)
        if self.is_there(path) or path in self.provided:
            if self._is_in_place(place):
                return str(written)
            if id in self.library.files("art"):
                return str(written) if id == folded(written) else id
        self.taken.append(path)
        return self.parcel.picture(path)

    def _script(self, written: str, place: Place) -> str:
        if (id := find_script(written, place, self.library, Problems())) is None:
            return str(written)
        mod = next((mod for mod in self.library.mods if id.startswith(f"{mod.id}/")), None)
        path = mod.folder / id.partition("/")[2] if mod else Path(id)
        if self._is_in_place(place) and self.is_there(path):
            return str(written)
        self.taken.append(path)
        return self.parcel.script(path)

    def part(self, tree: Mapping) -> dict[str, Any]:
        """A track or a map, with the map and the theme that it names."""
        data: dict[str, Any] = {}
        for key, value in tree.items():
            is_file = folded(key) in ("map", "theme")
            found = follow(self.library, tree, folded(key), Problems()) if is_file else None
            if found:
                data[key] = self.followed(folded(key), *found)
                if isinstance(data[key], str) and self._is_in_place(tree.places[key]):
                    data[key] = str(value)
            else:
                data[key] = self.rewritten(value, tree.places[key], folded(key))
        return data

    def followed(self, kind: str, tree: Mapping, path: Path | None) -> Any:
        """The id of a map or a theme if that will do, and otherwise the thing itself."""
        if path and kind == "map":
            tree = self.loader.patched(tree, path, Problems())
        if path and self._will_do(kind, tree, path):
            return self.library.id_of(f"{kind}s", path)
        if path:
            self.taken.append(path)
            tree = tree.without(*(key for key in tree if folded(key) in ("format", "kind")))
        return self.part(tree) if kind == "map" else self._theme(tree)

    def _will_do(self, kind: str, tree: Mapping, path: Path) -> bool:
        listed = real(path) in map(real, self.library.files(f"{kind}s").values())
        beside = self.stays_at and self.library.mod_at(path) is self.library.mod_at(self.stays_at)
        if not (listed or beside) or not all(map(self.is_there, files_behind(tree))):
            return False
        if is_shipped(path):
            self._note_types(tree)
            return True
        # It is there, but what it names may not be.
        trial = References(self.loader, Parcel(self.library, ""), self.mods, real(path))
        trial.provided = self.provided
        _ = trial.part(tree) if kind == "map" else trial._theme(tree)
        self.words |= trial.words
        return not trial.taken

    def _note_types(self, map: Mapping) -> None:
        for token in value_of(map, "tokens")[0] or ():
            self.words.add(value_of(token, "type"))

    def _theme(self, tree: Mapping) -> dict[str, Any]:
        for _ in range(MOST_EXTENSIONS):
            name, place = value_of(tree, "extends")
            reference = Mapping(place)
            reference.put("theme", name, place, place)
            base, path = follow(self.library, reference, "theme", Problems()) or (None, None)
            if base is None or path is None:
                break
            own = tree.without(*(key for key in tree if folded(key) == "extends"))
            if self._will_do("theme", base, path):
                return {"extends": self.library.id_of("themes", path), **self.rewritten(own, place)}
            self.taken.append(path)
            tree = merged(base.without("format", "kind"), own)
        return dict(self.rewritten(tree, tree.place))


def picture_id(written: str, place: Place, library: Library) -> str:
    return _as_id(with_full_image_ids(copied({"image": written}, place), library)["image"])


def _as_id(full: str) -> str:
    """A path inside a mod keeps its letters."""
    return str(full if "/./" in full else folded(full))


def files_behind(value: Any) -> set[str]:
    """The files in which any part of this value is written."""
    if isinstance(value, Mapping):
        places, items = list(value.places.values()), list(value.values())
    elif isinstance(value, Sequence):
        places, items = value.places, value
    else:
        return set()
    files = {p.file for p, item in zip(places, items, strict=True) if not isinstance(item, Mapping)}
    return files.union(*map(files_behind, items))
