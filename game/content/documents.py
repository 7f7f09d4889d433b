"""Opens a file of an expected kind, or follows a reference to one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.content.library import Library, real
from game.engine.register import Register
from game.formats.model import FORMAT, folded
from game.formats.problems import Place, Problems
from game.formats.reader import SUFFIXES, read_file
from game.formats.spellings import meant
from game.formats.tree import Mapping
from game.words import suggestion


def value_of(tree: Mapping, key: str) -> tuple[Any, Place]:
    """A value that decides which model reads the rest, so is needed before any has."""
    written = next((other for other in tree if folded(other) == key), None)
    return (None, tree.place) if written is None else (tree[written], tree.places[written])


def choice_of(written: object, choices: Iterable[str]) -> str | None:
    """An id in any spelling or, among rulesets, a name such as "Grand Prix"."""
    if (choice := meant(written, choices)) or not isinstance(choices, Register):
        return choice
    by_name = {getattr(entry, "name", id): id for id, entry in choices.items()}
    return by_name.get(meant(written, by_name) or "")


def chosen(tree: Mapping, key: str, choices: Iterable[str], problems: Problems) -> str | None:
    """The value under `key`, if it is one of `choices`."""
    known = list(choices)
    value, place = value_of(tree, key)
    if choice := choice_of(value, choices):
        return choice
    if isinstance(value, str):
        problems.error(place, f'unknown {key} "{value}"; {suggestion(value, known)}')
    elif value is not None:
        problems.error(place, f'"{key}" must be one word; {suggestion("", known)}')
    elif typo := next((k for k in tree if suggestion(k, [key]).startswith("did")), None):
        problems.error(tree.key_places[typo], f'unknown key "{typo}"; did you mean "{key}"?')
    else:
        problems.error(place, f'"{key}" is missing; add "{key}:" and {suggestion("", known)}')
    return None


def check_header(tree: Mapping, kind: str, problems: Problems) -> None:
    for key, value in (("format", FORMAT), ("kind", kind)):
        if value_of(tree, key)[0] is None:
            problems.error(tree.place, f'"{key}" is missing; add "{key}: {value}" at the top')


def open_document(path: Path, kind: str, problems: Problems) -> Mapping | None:
    tree = read_file(path, problems)
    if tree is None:
        return None
    check_header(tree, kind, problems)
    written, place = value_of(tree, "kind")
    if written is not None and not meant(written, [kind]):
        hint = suggestion(str(written), [kind])
        hint = hint if hint.startswith("did") else f'name a file that has "kind: {kind}"'
        problems.error(place, f'a {kind} is needed here, not "{written}"; {hint}')
        return None
    return tree


def follow(
    library: Library, tree: Mapping, kind: str, problems: Problems
) -> tuple[Mapping, Path | None] | None:
    """What the key `kind` holds, inline or in another file, and that file's path."""
    value, place = value_of(tree, kind)
    if isinstance(value, Mapping):
        return value, None
    if value is None:
        return None  # the model reports it as missing
    if not isinstance(value, str):
        problems.error(place, f'"{kind}" cannot be a list; give an id, a path or the {kind} itself')
        return None
    mod, beside = library.mod_at(place.file), Path(place.file).parent
    path = library.find(f"{kind}s", value, real(beside) if mod else beside)
    if path is None and mod and not mod.holds(beside / value):
        problems.error(place, f'"{value}" lies outside the mod; move it inside, or use an id')
    elif path is None and value.lower().endswith(SUFFIXES):
        problems.error(place, f'there is no file "{value}"; give its path from this file\'s folder')
    elif path is None:
        hint = suggestion(value, library.files(f"{kind}s"))
        problems.error(place, f'unknown {kind} "{value}"; {hint}')
    elif (document := open_document(path, kind, problems)) is not None:
        return document, path
    return None
