"""Checks the images that files name, and gives a mod's own their full ids."""

from typing import Any, cast

from game.content.image_files import image_fault
from game.content.library import Library
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.tree import Mapping, copied
from game.words import suggestion


def check_image(library: Library, image: str | None, place: Place, problems: Problems) -> None:
    if image is not None and image not in library.files("art"):
        problems.error(place, f'unknown image "{image}"; {suggestion(image, library.files("art"))}')
    elif image is not None and (fault := image_fault(path := library.files("art")[image])):
        problems.error(place, f"the image {path} {fault}")


def with_full_image_ids(tree: Mapping, library: Library, *keys: str) -> Mapping:
    """Images stand under `keys`, "portrait", and keys that end in "image" or "images"."""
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
            names_image = key in keys or key.endswith(("image", "images"))
            if names_image and isinstance(item, list):
                item[:] = (_full_id(one, value.places[key], library) for one in item)
            elif names_image:
                value[key] = _full_id(item, value.places[key], library)
            _complete(item, library, keys)


def _full_id(image: Any, place: Place, library: Library) -> Any:
    mod = library.mod_at(place.file) if isinstance(image, str) else None
    return id if mod and (id := f"{mod.id}/{folded(image)}") in library.files("art") else image
