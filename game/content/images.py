"""Checks the images that files name, and gives a mod's own their full ids."""

from typing import Any, cast

from game.content.library import Library
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.tree import Mapping, copied
from game.words import suggestion


def check_image(library: Library, image: str | None, place: Place, problems: Problems) -> None:
    if image is not None and image not in library.files("art"):
        problems.error(place, f'unknown image "{image}"; {suggestion(image, library.files("art"))}')


def with_full_image_ids(tree: Mapping, library: Library, *keys: str) -> Mapping:
    """Images stand under `keys`, under "portrait", and under any key that ends in "image"."""
    if library.mods:
        tree = cast(Mapping, copied(tree))
        _complete(tree, library, ("portrait", *keys))
    return tree


def _complete(value: Any, library: Library, keys: tuple[str, ...]) -> None:
    if isinstance(value, list):
        for item in value:
            _complete(item, library, keys)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            if not isinstance(item, str):
                _complete(item, library, keys)
            elif key in keys or key.endswith("image"):
                mod = library.mod_at(value.places[key].file)
                if mod and (id := f"{mod.id}/{folded(item)}") in library.files("art"):
                    value[key] = id
