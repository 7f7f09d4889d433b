"""Gathers what a track needs into its own text, and a parcel of files beside it."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content.documents import choice_of, follow, open_document, value_of
from game.content.library import real
from game.content.loader import Loader
from game.editor.copying import SCHEMA_LINE, read_text_of
from game.editor.sharing.own_types import own_types
from game.editor.sharing.parcel import Parcel
from game.editor.sharing.references import References, files_behind
from game.editor.text.changes import Put, Remove, changed, data_of, value_at
from game.editor.text.inlining import with_map_inline
from game.editor.text.spans import key_for
from game.engine.rules.ruleset import RULESETS, Game, Ruleset
from game.formats.problems import BadInput, Problems
from game.formats.reader import read_text
from game.formats.tree import Mapping, merged
from game.formats.yaml_writing import after_key, in_flow
from game.mods.references import names_picture
from game.words import tr


@dataclass
class Gathered:
    text: str
    parcel: Parcel
    taken: list[Path]
    """The files from which anything was written in or copied."""
    left_out: list[str] = field(default_factory=list)
    """A sentence for each thing that cannot travel with one track."""


@dataclass(frozen=True)
class Destination:
    folder: str
    """Where the parcel will lie, from the track's folder."""
    mods: Collection[str] = ()
    """Those that the receiver has."""
    in_place: bool = False
    """The track is in one of those, and stays there."""
    provided: Collection[Path] = ()
    """Pictures that the receiver will have under their ids."""
    alone: bool = False
    """It is to play as it does here, so the author's changes to the whole game go along too."""


def gather(path: Path, loader: Loader, to: Destination, text: str | None = None) -> Gathered:
    """`text` stands in for the file's. Raises `BadInput` if the file cannot be read."""
    path, problems = real(path), Problems()
    text = read_text_of(path)[0] if text is None else text
    tree = read_text(text, str(path), problems)
    problems.raise_errors()
    assert tree is not None
    references = References(
        loader, Parcel(loader.library, to.folder), to.mods, path if to.in_place else None
    )
    references.provided = set(to.provided)
    gathered = Gathered(text, references.parcel, references.taken)
    ruleset = RULESETS.get(choice_of(value_of(tree, "ruleset")[0], RULESETS) or "")
    if not to.in_place:
        tree = loader.patched(tree, path, problems)
    if ruleset and to.alone:
        tree = _with_game_changes(tree, ruleset.game, references)
        tree = _without_tracing(tree, gathered)
    types_key = key_for("token_types", tree)
    if ruleset:
        own = tree.get(types_key)
        own = own if isinstance(own, Mapping) else Mapping()
        references.types = loader.token_types(ruleset.game).extended(own, problems)
    data = references.part(tree.without(types_key) if ruleset else tree)
    if ruleset and to.alone:
        _add_default_theme(data, tree, ruleset, references)
    if references.types and (
        types := own_types(references.types, references, path, all_changes=to.alone)
    ):
        data[types_key] = types
    map_path = (follow(loader.library, tree, "map", problems) or (None, None))[1]
    gathered.text = _written(text, data, map_path)
    return gathered


def _with_game_changes(tree: Mapping, game: Game, references: References) -> Mapping:
    """What patches do to the game's rules, racers and scripts, the track does for itself."""
    box = references.loader.box(game, Problems())
    changes = _not_there(box.written, references) if box else Mapping()
    references.taken += map(Path, files_behind(changes))
    parts = {
        "rules": changes.get("rules"),
        "game_changes": changes.without(*(changes.keys() - {"racers", "scripts"})),
    }
    tree = tree.without()
    for name, below in parts.items():
        if below:
            own = tree.get(key := key_for(name, tree))
            whole = merged(below, own) if isinstance(own, Mapping) else below
            tree.put(key, whole, below.place, below.place)
    return tree


def _not_there(tree: Mapping, references: References) -> Mapping:
    """The part of a tree that is written in files which the receiver has not, or names such."""
    part, art = Mapping(tree.place), references.library.files("art")
    for key, value in tree.items():
        if isinstance(value, Mapping):
            if inner := _not_there(value, references):
                part.put(key, inner, tree.key_places[key], tree.places[key])
            continue
        files = {tree.places[key].file, *files_behind(value)}
        if (key == "car" or names_picture(key)) and isinstance(value, str) and value in art:
            files.add(str(art[value]))
        if not all(map(references.is_there, files)):
            part.take_from(tree, key)
    return part


def _without_tracing(tree: Mapping, gathered: Gathered) -> Mapping:
    """A photograph that was only drawn over is large, and may be private."""
    background = value_of(tree, "background")[0]
    if not isinstance(background, Mapping) or value_of(background, "trace")[0] != "true":
        return tree
    gathered.left_out.append(tr("Left out: the picture that you only traced."))
    return tree.without(key_for("background", tree))


def _add_default_theme(
    data: dict[str, Any], tree: Mapping, ruleset: Ruleset[Any], references: References
) -> None:
    """The author's folder may hold another theme under the id of the usual one."""
    path = references.library.files("themes").get(ruleset.layout.default_theme or "")
    found = follow(references.library, tree, "map", Problems())
    if not path or references.is_there(path) or not found:
        return
    if value_of(tree, "theme")[0] is None and value_of(found[0], "theme")[0] is None:
        theme = open_document(path, "theme", Problems()) or Mapping()
        map = references.part(found[0].without("format", "kind"))
        data[key_for("map", data)] = {**map, "theme": references.followed("theme", theme, path)}


def _written(text: str, data: dict[str, Any], map_path: Path | None) -> str:
    """The text with these values. It keeps its comments, and the map's, as far as it can."""
    text = SCHEMA_LINE.sub("", text)
    # The order of types, items and racers plays a part.
    ordered = [key_for(key, data) for key in ("token_types", "rules", "game_changes")]
    with suppress(BadInput):
        if map_path and isinstance(value_at(data, ("map",)), dict):
            text = with_map_inline(text, read_text_of(map_path)[0])
        text = changed(text, [Remove((key,)) for key in data_of(text) if key not in data])
        for key, value in data.items():
            before = data_of(text).get(key)
            if key in ordered and not _keeps_order(before, value):
                text = changed(text, [Remove((key,))])
            if json.dumps(before) != json.dumps(value):
                text = changed(text, [Put((key,), value)])
        return text
    return "".join(
        f"{in_flow(key)}:{after_key(value, 0, chr(10))}\n" for key, value in data.items()
    )


def _keeps_order(old: Any, new: Any) -> bool:
    """Whether adding the new keys at the ends of the old mappings gives the new order."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return True
    old_keys, new_keys = ([key for key in each if key != "extends"] for each in (old, new))
    same = new_keys[: len(old_keys)] == old_keys
    return same and all(_keeps_order(old[key], new[key]) for key in old_keys)
