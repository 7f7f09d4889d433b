"""Lays patches over games, tracks and maps as they are read."""

from pathlib import Path

from game.content.documents import open_document
from game.content.library import Library
from game.formats.kinds.mods import PatchFile
from game.formats.problems import Problems
from game.formats.tree import Mapping, Sequence, copied, merged
from game.formats.validation import validate
from game.words import suggestion


def read_patches(library: Library, problems: Problems) -> list[PatchFile]:
    trees = (open_document(path, "patch", problems) for path in library.files("patches").values())
    return [patch for tree in trees if tree and (patch := read_patch(tree, library, problems))]


def read_patch(tree: Mapping, library: Library, problems: Problems) -> PatchFile | None:
    patch = validate(PatchFile, tree, problems)
    if patch is None:
        return None
    folder, _, id = patch.target.partition("/")
    if id in library.files(folder):
        return patch
    mod = library.mod_at(patch.place().file)
    # A mod that is only named under `after` may be absent.
    if not (mod and id.split("/")[0] in mod.follows - {other.id for other in library.mods}):
        hint = suggestion(patch.target, [f"{folder}/{known}" for known in library.files(folder)])
        problems.error(patch.place("target"), f'there is no "{patch.target}" to patch; {hint}')
    return None


def target_of(patch: PatchFile, library: Library) -> Path:
    folder, _, id = patch.target.partition("/")
    return library.files(folder)[id]


def patched(tree: Mapping, patch: PatchFile, problems: Problems) -> Mapping:
    result = merged(tree, patch.written("set"))
    _append(result, copied(patch.written("add")), problems)
    return result


def _append(tree: Mapping, additions: Mapping, problems: Problems) -> None:
    for key, more in additions.items():
        below = tree.get(key)
        if below is None and isinstance(more, Mapping | Sequence):
            tree.take_from(additions, key)
        elif isinstance(more, Mapping) and isinstance(below, Mapping):
            _append(below, more, problems)
        elif isinstance(more, Sequence) and isinstance(below, Sequence):
            for item, place in zip(more, more.places, strict=True):
                below.add(item, place)
        else:
            message = f'only a list can be added to a list; move "{key}" under "set"'
            problems.error(additions.places[key], message)
