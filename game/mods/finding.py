"""Where mods come from: the user's folder, Python packages and the command line."""

import os
from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from game.content.folders import user_folder
from game.formats.problems import Place
from game.mods.folder import Mod, is_clutter, read_mod, unwrapped

ENTRY_POINTS = "hairpin.mods"


def mods_folder() -> Path:
    return user_folder() / "mods"


def installed_folders() -> list[Path]:
    try:
        paths = sorted(mods_folder().iterdir())
    except OSError:
        return []
    return [path for path in paths if os.path.isdir(path) and not is_clutter(path.name)]


def find_mods(given: Iterable[Path] = ()) -> list[Mod]:
    """By id. A given mod stands in for an installed one, and that for a package's."""
    mods: dict[str, Mod] = {}
    for mod in _every_mod(given):
        twin = mods.get(mod.id)
        if twin and twin.origin == mod.origin and twin.folder != mod.folder:
            message = f'{twin.folder} holds the mod "{mod.id}" too and is not used; keep only one'
            mod.problems.warning(mod.file.place("id"), message)
        mods[mod.id] = mod
    return [mods[id] for id in sorted(mods)]


def _every_mod(given: Iterable[Path]) -> Iterator[Mod]:
    yield from map(_packaged, entry_points(group=ENTRY_POINTS))
    yield from (read_mod(unwrapped(folder), "installed") for folder in installed_folders())
    yield from (read_mod(folder, "given") for folder in given)


def _packaged(point: EntryPoint) -> Mod:
    """The package is looked for but not imported, since importing it would run it."""
    top, *below = point.value.partition(":")[0].strip().split(".")
    spec = find_spec(top) if top.isidentifier() else None
    for folder in (spec and spec.submodule_search_locations) or ():
        return read_mod(Path(folder, *below), "package")
    mod = Mod.unreadable(Path(point.name), "package")
    message = f'the entry point names "{point.value}"; name a package that holds a mod.yaml'
    mod.problems.error(Place(point.name), message)
    return mod
