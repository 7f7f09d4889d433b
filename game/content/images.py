"""Gives the images that files name their full ids, and checks them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from game.content.library import IMAGE_SUFFIXES, Library, in_any_case, real
from game.content.pictures.carried import carried_file, carry
from game.content.pictures.reading import remark_on
from game.formats.model import LONGEST_ID, folded
from game.formats.problems import Place, Problem, Problems
from game.formats.tree import Mapping, Sequence, copied
from game.words import listed, suggestion

KINDS = "SVG, PNG, JPEG or WebP"


def check_image(library: Library, image: str | None, place: Place, problems: Problems) -> None:
    if image is None:
        return
    path = carried_file(image) or library.picture(image)
    if not isinstance(path, Path):
        problems.error(place, _not_found(image, place, library))
    elif remark := remark_on(path):
        problems.extend([Problem(place, remark[0], f"the image {path} {remark[1]}")])


def check_picture_file(path: Path, problems: Problems) -> None:
    """For one that no file may name, such as a picture that only a mod's Python draws."""
    if remark := remark_on(path):
        problems.extend([Problem(Place(str(path)), remark[0], f"this image {remark[1]}")])


def _not_found(image: str, place: Place, library: Library) -> str:
    folder, mod = real(Path(place.file)).parent, library.mod_at(place.file)
    path = folder / image.replace("\\", "/")
    if mod and not mod.holds(path):
        return f'"{image}" lies outside the mod; move it inside, or use an id'
    if _is_path(image):
        if in_any_case(path):
            return f'"{image}" is not a picture that can be read; save it as {KINDS}'
        hint = suggestion(image, _pictures_in(folder))
        hint = hint if hint.startswith("did") else f"give the path of an {KINDS} from there"
        return f'unknown image "{image}": looked in {folder}; {hint}'
    own = [mod.content("art")] if mod else []
    folders = listed([*own, *(root / "art" for root in reversed(library.roots))], "and")
    hint = suggestion(image, library.files("art"))
    if beside := picture_beside(f"./{image}", place, library):
        hint = f'did you mean "./{beside.name}"?'
    elif not hint.startswith("did"):
        hint = f'put an {KINDS} there, or give its path from this file, as in "./cone.png"'
    return f'unknown image "{image}": looked in {folders}; {hint}'


def _pictures_in(folder: Path) -> list[str]:
    return [f"./{path.name}" for path in folder.glob("*") if path.suffix.lower() in IMAGE_SUFFIXES]


def _is_path(image: str) -> bool:
    return image.replace("\\", "/").startswith(("./", "../"))


def picture_beside(written: str, place: Place, library: Library) -> Path | None:
    """The picture at a path from the file of `place`. A mod's file reaches none outside the mod."""
    written, mod = written.strip().replace("\\", "/"), library.mod_at(place.file)
    named = written.lower().endswith(IMAGE_SUFFIXES)
    if not (named or _is_path(written)) or written.startswith("/") or ":" in written:
        return None
    for suffix in ("",) if named else IMAGE_SUFFIXES:
        if path := in_any_case(real(Path(place.file)).parent / (written + suffix)):
            return real(path) if mod is None or mod.holds(path) else None
    return None


def with_full_image_ids(tree: Mapping, library: Library, *keys: str) -> Mapping:
    """Images stand under `keys`, "portrait", and keys that end in "image" or "images"."""
    keys = ("portrait", *keys)
    if all(_full_id(at[step], at.places[step], library) is None for at, step in _named(tree, keys)):
        return tree
    tree = cast(Mapping, copied(tree))
    for holder, step in _named(tree, keys):
        holder[step] = _full_id(holder[step], holder.places[step], library) or holder[step]
    return tree


def _named(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[Any, str | int]]:
    """Each mapping or list that holds an image's name, and the key or index of that."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, list | dict):
                yield from _named(item, keys)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            if key.lower() in keys or key.lower().endswith(("image", "images")):
                if isinstance(item, Sequence):
                    yield from ((item, n) for n, one in enumerate(item) if isinstance(one, str))
                elif isinstance(item, str):
                    yield value, key
            if isinstance(item, list | dict):
                yield from _named(item, keys)


def _full_id(written: str, place: Place, library: Library) -> str | None:
    """None if it needs no other, or has none."""
    mod, art, id = library.mod_at(place.file), library.files("art"), folded(written)
    for name in (id, id.rpartition(".")[0]) if id.endswith(IMAGE_SUFFIXES) else (id,):
        if mod and f"{mod.id}/{name}" in art:
            return f"{mod.id}/{name}"
        if name in art and name == id:
            return None
    if path := picture_beside(written, place, library):
        library.watch_picture(path)
        inside = mod and f"{mod.id}/./{path.relative_to(mod.folder).as_posix()}"
        return inside if inside and len(inside) <= LONGEST_ID else carry(path)
    return name if name in art else None
