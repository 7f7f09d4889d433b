"""Finds and reads themes."""

from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from game.content.documents import follow, open_document, value_of
from game.content.folders import shipped_folder
from game.content.images import check_image, with_full_image_ids
from game.content.library import Library, real
from game.formats.kinds.themes import SECTIONS, ThemeFile
from game.formats.problems import Problems
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.words import listed

# Every track has a theme, and many share one. A library is made anew to see changes on disk.
_READ: WeakKeyDictionary[Library, dict[Path, tuple[ThemeFile | None, Problems]]]
_READ = WeakKeyDictionary()


def themes_for(layout: str, library: Library) -> dict[str, ThemeFile]:
    """By id, the sound themes that suit "path", "table" or "hex"."""
    themes = ((id, theme_by_id(id, library)) for id in sorted(library.files("themes")))
    return {id: theme for id, theme in themes if theme and layout in theme.layouts}


def theme_by_id(id: str, library: Library) -> ThemeFile | None:
    """None if there is none, or it has errors."""
    path = library.files("themes").get(id)
    return _theme_in(path, library, Problems()) if path else None


@cache
def shipped_library() -> Library:
    return Library([shipped_folder()])


def shipped_theme(id: str) -> ThemeFile:
    theme = theme_by_id(id, shipped_library())
    assert theme is not None
    return theme


def named_theme(
    tree: Mapping, library: Library, problems: Problems
) -> tuple[str | None, ThemeFile] | None:
    """What the key "theme" of a map or a track stands for, and its id if it is a file."""
    value, place = value_of(tree, "theme")
    # A plain id needs no search, and its file may have been read already.
    plain = isinstance(value, str) and not library.mod_at(place.file)
    if (path := library.files("themes").get(value) if plain else None) is None:
        if (found := _followed(tree, library, problems)) is None:
            return None
        if (path := found[1]) is None:
            theme = read_theme(found[0], library, problems)
            return (None, theme) if theme else None
    theme = _theme_in(path, library, problems)
    return (library.id_of("themes", path), theme) if theme else None


def _followed(
    tree: Mapping, library: Library, problems: Problems
) -> tuple[Mapping, Path | None] | None:
    """One that lies beside a track is watched too, so that it reloads."""
    found = follow(library, tree, "theme", problems)
    if found and found[1] and found[1] not in library.files("themes").values():
        library.watched.add(found[1])
    return found


def _theme_in(path: Path, library: Library, problems: Problems) -> ThemeFile | None:
    known = _READ.setdefault(library, {})
    if path not in known:
        found = Problems()
        tree = open_document(path, "theme", found)
        # Reading a dozen pictures would slow every command, and a test checks the shipped ones.
        shipped = path.is_relative_to(shipped_folder())
        theme = None if tree is None else read_theme(tree, library, found, pictures=not shipped)
        known[path] = None if found.errors else theme, found
    theme, found = known[path]
    problems.extend(found)
    return theme


def read_theme(
    tree: Mapping, library: Library, problems: Problems, *, pictures: bool = True
) -> ThemeFile | None:
    whole = _extended(tree, library, problems, {real(Path(tree.place.file))})
    if whole is None or (theme := validate(ThemeFile, whole, problems)) is None:
        return None
    if not any(value_of(whole, section)[0] for section in SECTIONS):
        sections = listed((f'"{section}:"' for section in SECTIONS), "or")
        problems.error(tree.place, f'this theme paints no layout; add {sections}, or "extends:"')
    for image, place in theme.images() if pictures else ():
        check_image(library, image, place, problems)
    return theme if theme.layouts else None


def _extended(
    tree: Mapping, library: Library, problems: Problems, seen: set[Path]
) -> Mapping | None:
    """Laid over the theme that it extends, if any."""
    tree = with_full_image_ids(tree, library)
    name, place = value_of(tree, "extends")
    if not isinstance(name, str):
        return tree
    reference = Mapping(place)
    reference.put("theme", name, place, place)
    base, path = _followed(reference, library, problems) or (None, None)
    if base is None or path is None:
        return None
    if real(path) in seen:
        problems.error(place, f'"{name}" leads back to this theme; extend another')
        return None
    base = _extended(base, library, problems, {*seen, real(path)})
    return None if base is None else merged(base, tree)
