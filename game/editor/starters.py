"""Writes a new track: a ruleset's starter, or a copy of any track."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from game.authoring.schema import schema_folder, schema_name, write_schema
from game.content.board import read_layout
from game.content.documents import open_document
from game.content.loader import Loader
from game.content.own_tracks import free_path
from game.content.writing import write_file
from game.editor.copying import SCHEMA_LINE, read_text_of, relative
from game.editor.draft import Draft
from game.editor.sharing.moving_out import moved_out
from game.editor.text.changes import Put, changed, data_of, value_at
from game.editor.text.spans import newline_of
from game.engine.rules.ruleset import Ruleset
from game.formats.model import folded
from game.formats.problems import BadInput, Problems
from game.formats.yaml_writing import in_flow
from game.words import tr

LONGEST_NAME = 200
# Stands for a track beside its map, before it has a file.
UNWRITTEN = "(new track)"


def starter_of(ruleset: Ruleset, loader: Loader) -> Path | None:
    """Its file under `starters`, or failing that one of its tracks."""
    if path := loader.library.files("starters").get(ruleset.id):
        return path
    for path in loader.library.files("tracks").values():
        try:
            named = value_at(data_of(read_text_of(path)[0]), ("ruleset",))
        except BadInput:
            continue
        if folded(named) == ruleset.id and loader.entry(path).track:
            return path
    return None


def new_track(
    loader: Loader,
    source: Path,
    name: str | None,
    target: Path | None = None,
    say: Callable[[str], object] = str,
) -> Path:
    """Never replaces a file. `say` is told what the copy takes along. Raises `BadInput`."""
    text, encoding = read_text_of(source)
    draft = Draft(text, source, loader)
    draft.problems.raise_errors()
    assert draft.track is not None
    is_starter = source in loader.library.files("starters").values()
    usual = draft.track.name if is_starter else tr("My {track}", track=draft.track.name)
    name, target = _named(loader, name, usual, target)
    text = changed(moved_out(draft, target, say), [Put(("name",), name)])
    text = _schema_line(draft.track.ruleset, target) + newline_of(text) + SCHEMA_LINE.sub("", text)
    write_schema("track", draft.track.ruleset, loader)
    write_file(target, encoding.encode(text))
    return target


def new_track_on(
    loader: Loader,
    ruleset: Ruleset,
    map_path: Path,
    name: str | None,
    target: Path | None = None,
    say: Callable[[str], object] = str,
) -> Path:
    """A track with nothing on its map yet. It may still lack what its ruleset needs."""
    header = f"format: 1\nkind: track\nname: Unnamed\nruleset: {ruleset.id}\n"
    text = f"{header}map: {in_flow(map_path.name)}\n"
    draft = Draft(text, map_path.absolute().with_name(UNWRITTEN), loader)
    if draft.layout is None:
        raise BadInput(_unfit(map_path, ruleset, loader))
    name, target = _named(loader, name, str(draft.value(("map", "name")) or map_path.stem), target)
    text = changed(moved_out(draft, target.absolute(), say), [Put(("name",), name)])
    write_schema("track", ruleset, loader)
    write_file(target, f"{_schema_line(ruleset, target)}\n{text}".encode())
    return target


def _unfit(map_path: Path, ruleset: Ruleset, loader: Loader) -> str:
    problems = Problems()
    if (tree := open_document(map_path, "map", problems)) is not None:
        read_layout(tree, loader.library, problems)
    problems.raise_errors()
    wanted = f'"layout: {ruleset.layout.name}"'
    return f"error: {ruleset.name} is not played on {map_path}; use a map with {wanted}"


def _named(loader: Loader, name: str | None, usual: str, target: Path | None) -> tuple[str, Path]:
    name = (name or "").strip() or usual[:LONGEST_NAME]
    if len(name) > LONGEST_NAME:
        raise BadInput(f"error: the name is too long; use at most {LONGEST_NAME} characters")
    target = target or free_path(name, loader.library)
    if os.path.lexists(target):
        raise BadInput(f"error: {target} exists already; choose another name, or remove it")
    return name, target


def _schema_line(ruleset: Ruleset, track: Path) -> str:
    """Relative where it can be, so that a shared track does not give away its author's folders."""
    path = schema_folder() / schema_name("track", ruleset)
    schema = relative(path, track.parent)
    if re.search(r"[\s#%]", schema):  # a space would end a path, and only a URI has escapes
        schema = path.absolute().as_uri()
    return f"# yaml-language-server: $schema={schema}"
