"""Finds the things that two mods both change, when neither says which of them comes last."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from game.content.library import ModFolder
from game.content.loader import Loader
from game.formats.model import folded
from game.formats.problems import Place, Problem
from game.formats.tree import Mapping, inferred

# Stands for items that are added to a list. Two additions get along.
ADDITION = object()


class Change(NamedTuple):
    thing: str
    keys: tuple[str, ...]
    value: Any
    place: Place


def conflicts(loader: Loader) -> Iterator[tuple[str, Problem]]:
    """Each with the id of the mod that loads later."""
    library = loader.library
    by_thing: dict[str, list[tuple[ModFolder, Change]]] = defaultdict(list)
    for change in _changes(loader):
        if mod := library.mod_at(change.place.file):
            by_thing[change.thing].append((mod, change))
    for changes in by_thing.values():
        for (first, one), (last, other) in combinations(changes, 2):
            overlap = all(a == b for a, b in zip(one.keys, other.keys, strict=False))
            if overlap and one.value != other.value and first.id not in (last.id, *last.follows):
                what = " of ".join(filter(None, [".".join(other.keys), other.thing]))
                message = (
                    f'the mods "{first.id}" and "{last.id}" conflict: both change {what}, and '
                    f'"{last.id}" wins; disable one, or settle it with "after:" in a mod.yaml'
                )
                yield last.id, Problem(other.place, "warning", message)
    yield from _namesakes(loader)


def _changes(loader: Loader) -> Iterator[Change]:
    for patch in loader.patches:
        yield from _leaves(patch.target, patch.written("set"))
        for change in _leaves(patch.target, patch.written("add")):
            yield change._replace(value=ADDITION)
    for game, types, name in _definitions(loader):
        if isinstance(types[name], Mapping) and not _is_new(loader, game, folded(name)):
            yield from _leaves(f'the token type "{folded(name)}" in {game}', types[name])
    for folder in ("sounds", "starters"):
        for id in loader.library.files(folder):
            for path in loader.library.layers(folder, id):
                yield Change(f"{folder}/{id}", (), path, Place(str(path)))


def _leaves(thing: str, tree: Mapping, keys: tuple[str, ...] = ()) -> Iterator[Change]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from _leaves(thing, value, (*keys, key))
        else:
            yield Change(thing, (*keys, key), inferred(value), tree.places[key])


def _definitions(loader: Loader) -> Iterator[tuple[str, Mapping, str]]:
    for file in loader.tokens_files:
        if loader.library.mod_at(file.place().file):
            types = file.written("types")
            yield from ((file.game, types, name) for name in types)


def _is_new(loader: Loader, game: str, name: str) -> bool:
    return "/" not in name and name not in loader.shipped_types(game)


def _namesakes(loader: Loader) -> Iterator[tuple[str, Problem]]:
    owners: dict[tuple[str, str], str] = {}
    for game, types, key in _definitions(loader):
        name, place = folded(key), types.key_places[key]
        mod = loader.library.mod_at(place.file)
        if mod and _is_new(loader, game, name):
            first = owners.setdefault((game, name), mod.id)
            if first != mod.id:
                message = (
                    f'the mods "{first}" and "{mod.id}" both add the token type "{name}", and each '
                    f'keeps its own; elsewhere, write "{mod.id}/{name}" for this one'
                )
                yield mod.id, Problem(place, "warning", message)
