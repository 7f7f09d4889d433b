"""Reports scripts that do not fit where they are attached, and handlers that can never fire."""

import inspect
from collections.abc import Mapping

from game.engine.rules.events import Signal
from game.engine.rules.ruleset import RULESETS, Ruleset
from game.engine.rules.track import Track
from game.engine.scripts.effects import BUILT_IN, Usable
from game.engine.scripts.holders import fixed_holders
from game.engine.scripts.script import Connection, Script, connections
from game.formats.model import folded
from game.formats.problems import Problems
from game.formats.validation import validate
from game.words import suggestion


def check_built_in(entry: Usable, problems: Problems) -> None:
    fitting = {name: kind for name, kind in BUILT_IN.items() if issubclass(kind, entry.script_base)}
    if kind := fitting.get(folded(entry.script)):
        written = entry.written("properties").without()
        written.place = entry.place("script")
        validate(kind, written, problems)
    else:
        hint = suggestion(str(entry.script), fitting)
        message = f'"{entry.script}" is neither a .py file nor a built-in script; {hint}'
        problems.error(entry.place("script"), message)


def check_scripts(track: Track, problems: Problems) -> None:
    for script, kind in track.scripts.items():
        if kind is None:
            continue
        if kind._game not in (None, track.ruleset.game.id):
            message = f'"{script}" is a script for {kind._game}, not for {track.game.name}'
            problems.error(track.file.place("ruleset"), f"{message}; change its base class")
            continue
        for holder in track.derived(fixed_holders).get(script, ()):
            base = getattr(holder.entry, "script_base", Script)
            if not issubclass(kind, base):
                message = f"{kind.__name__} must be a subclass of {base.__name__} to be used here"
                problems.error(holder.entry.place("script"), message)
        for link in connections(kind):
            if reason := _why_never(track, script, kind, link):
                problems.warning(link.place, reason)


def _signals_of(ruleset: Ruleset) -> dict[str, type[Signal]]:
    kinds = (*ruleset._defined_events, *ruleset.events, *ruleset.match.before_signals)
    return {kind.type: kind for kind in kinds}


def _why_never(track: Track, script: str, kind: type[Script], link: Connection) -> str | None:
    signals = {**track.event_kinds, **_signals_of(track.ruleset)}
    if link.signal not in signals:
        return _why_unknown(track, kind, link, signals)
    try:
        inspect.signature(link.method).bind("self", "event")
    except TypeError:
        return f'"{link.method.__name__}" will fail when it is called; give it (self, event)'
    types = [*track.token_types.values(), *(token.template for token in track.tokens)]
    holders = [each for each in types if each.script == script]
    # A prefab hears its children too.
    emits = signals[link.signal].emitted_by
    deaf = not any(getattr(each, "children", None) or emits(each) for each in holders)
    if holders and deaf and not link.anywhere and script not in track.derived(fixed_holders):
        return (
            f'a token hears only its own signals, and "{link.signal}" never comes from this one; '
            "add anywhere=True, or change the signal or the token"
        )
    return None


def _why_unknown(
    track: Track, kind: type[Script], link: Connection, signals: Mapping[str, object]
) -> str | None:
    emitters = [each for each in RULESETS.values() if link.signal in _signals_of(each)]
    if not emitters:
        return f'nothing emits "{link.signal}"; {suggestion(link.signal, signals)}'
    # One script may serve several rulesets, with handlers for each.
    own = _signals_of(track.ruleset)
    serves_both = kind._game is None and any(each.signal in own for each in connections(kind))
    if serves_both or any(each.game is track.ruleset.game for each in emitters):
        return None
    hint = suggestion(link.signal, signals)
    return f'{track.ruleset.name} never emits "{link.signal}"; {hint}'
