"""Finds the scripts that content names, and attaches those that may run."""

import json
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.content.images import check_image
from game.content.library import Library, in_any_case, real
from game.content.prefabs import descendants
from game.content.script_checks import check_built_in, check_scripts
from game.engine.faults import ScriptFault
from game.engine.rules.events import Event
from game.engine.rules.track import Track, source_of
from game.engine.scripts.effects import Usable, is_file
from game.engine.scripts.holders import entries_of, with_entries
from game.engine.scripts.script import Script
from game.formats.problems import Place, Problems
from game.formats.validation import validate


class Code:
    """The outside Python that may run. This base trusts none; `game.mods` has one that can.

    A source is what the user trusts: a mod, by its id, or a script outside mods, by its path.
    """

    def is_trusted(self, source: str) -> bool:
        return False

    def is_present(self, source: str) -> bool:
        return False

    def vouch(self, sources: Iterable[str], file: Path) -> bool:
        """Trust these, if the user gave `--trust` for the file that needs them. True if new."""
        return False

    def script(self, id: str) -> type[Script] | None:
        """The script's class, if it is present and trusted. Raises `ScriptFault`."""
        return None

    def events(self, source: str) -> Sequence[type[Event]]:
        """The events that its Python has defined so far."""
        return ()

    def provider(self, ruleset: str) -> str | None:
        """The mod that registered a ruleset."""
        return None

    def needed_by(self, mod: str) -> list[str]:
        """Those of a mod and its requirements that have a `script` to run."""
        return []

    def held_back(self) -> list[str]:
        """The mods whose `script` has not run, for want of trust."""
        return []


def find_script(written: str, place: Place, library: Library, problems: Problems) -> str | None:
    """The script's id: MOD-ID/PATH, or else its absolute path."""
    mod = library.mod_at(place.file)
    folders = [real(Path(place.file)).parent, *([mod.folder] if mod else [])]
    paths = (in_any_case(folder / written.replace("\\", "/")) for folder in folders)
    path = next((real(path) for path in paths if path), None)
    if path is None or path.suffix != ".py":
        start = "this file's folder or the mod's" if mod else "this file's folder"
        problems.error(place, f'there is no Python file "{written}"; give its path from {start}')
        return None
    if mod and not mod.holds(path):
        problems.error(place, f'"{written}" lies outside the mod; move it inside')
        return None
    if owner := library.mod_at(path):
        return f"{owner.id}/{path.relative_to(owner.folder).as_posix()}"
    library.watched.add(path)
    return str(path)


def with_script_ids(track: Track, library: Library, problems: Problems) -> Track:
    """The track with an id in place of each script that it, its game, rules or racers name."""

    def found(entry: Any) -> Any:
        if isinstance(entry, Usable):
            check_image(library, entry.image, entry.place("image"), problems)
        if entry.script is None:
            return entry
        if isinstance(entry, Usable) and not is_file(entry.script):
            check_built_in(entry, problems)
            return entry
        script = find_script(entry.script, _place_of_script(entry, track), library, problems)
        return entry.model_copy(update={"script": script})

    track = with_entries(track, found)
    return replace(track, file=found(track.file)) if track.file.script else track


def _place_of_script(entry: Any, track: Track) -> Place:
    for index, listed in enumerate(track.game.scripts):
        if listed is entry:
            return track.game.place("scripts", index)
    place: Place = entry.place("script")
    return place


def scripts_of(track: Track, shipped: Container[str]) -> list[str]:
    """The scripts that a match could meet. One on a type that nothing uses asks for no trust."""
    rules = json.dumps(to_jsonable_python([track.rules, track.options]))
    types = track.token_types
    used = [id for id in types if id in track.file.token_types or f'"{id}"' in rules]
    # Rules place shipped types by trait, with no file naming them.
    used += [id for id in types if id in shipped]
    holders = [track.file, *(token.template for token in track.tokens), *map(types.get, used)]
    holders += [c.template for id in used for c in descendants(types[id])]
    holders += track.course_types.values()
    needed = [holder.script for holder in holders if holder and holder.script]
    needed += [e.script for e in entries_of(track).values() if e.script and is_file(e.script)]
    sources = {*track.needs, *map(source_of, needed)}
    # A script may place any other type of its own mod.
    kinds = [*types.values(), *(c.template for t in types.values() for c in descendants(t))]
    needed += [t.script for t in kinds if t.script and source_of(t.script) in sources]
    return list(dict.fromkeys(needed))


def attach(track: Track, code: Code) -> Track:
    """The track with each of its scripts that may run. Raises `ScriptFault`."""
    waiting = tuple(source for source in track.sources if not code.is_trusted(source))
    scripts = {id: None if waiting else code.script(id) for id in track.scripts}
    lost = dict.fromkeys(source_of(id) for id, kind in scripts.items() if kind is None)
    sources = () if waiting else dict.fromkeys(map(source_of, scripts))
    events = tuple(kind for source in sources for kind in code.events(source))
    return replace(track, scripts=scripts, script_events=events, waiting=waiting or tuple(lost))


def attach_checked(track: Track, code: Code, problems: Problems) -> Track:
    """Like `attach`, for a track just read: it types the properties, and reports all faults."""
    try:
        track = attach(track, code)
    except ScriptFault as fault:
        problems.extend([fault.problem])
        return track
    check_scripts(track, problems)
    tokens = [
        replace(token, template=_typed(token.template, track, problems, token.placement.place()))
        for token in track.tokens
    ]
    file = _typed(track.file, track, problems, track.file.place("script"))
    track = with_entries(track, lambda e: _typed(e, track, problems, _place_of_script(e, track)))
    course = {n: _typed(t, track, problems, t.place()) for n, t in track.course_types.items()}
    return replace(track, file=file, tokens=tuple(tokens), course_types=course)


def _typed(holder: Any, track: Track, problems: Problems, place: Place) -> Any:
    kind = track.scripts.get(holder.script)
    if kind is None:
        return holder
    written = holder.written("properties").without()
    written.place = place
    try:
        typed = validate(kind, written, problems)
    except Exception as error:
        problems.error(place, f"the script's properties cannot be read: {error}")
        return holder
    values = typed.model_dump(mode="json", exclude_unset=True) if typed else {}
    return holder.model_copy(update={"properties": values})
