"""Changes to a file's values, each made as the smallest change of its text.

Every splice is read back by the loader's own reader. If it would change any other value, as it
can through an anchor, the aliases concerned are spelt out first; failing that, it is refused.
"""

import copy
import operator
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from game.editor.text import splices
from game.editor.text.spans import Span, key_for, spans_of
from game.formats.problems import BadInput, Problems
from game.formats.reader import read_text
from game.formats.tree import inferred
from game.formats.yaml_writing import in_flow
from game.words import tr

Steps = tuple[str | int, ...]
# A list that differs in more items than this is a new list, and is written as one.
MOST_ITEMS_SPLICED = 8


@dataclass(frozen=True)
class Put:
    """Set a value, making the mappings around it as needed."""

    path: Steps
    value: Any


@dataclass(frozen=True)
class Add:
    """Put an item into a list, by default at its end."""

    path: Steps
    value: Any
    index: int | None = None


@dataclass(frozen=True)
class Remove:
    path: Steps


Change = Put | Add | Remove


def data_of(text: str) -> Any:
    """What the loader reads in a text, as plain data that must not be changed; None if nothing."""
    return _read(text)[0]


@lru_cache(maxsize=8)
def _read(text: str) -> tuple[Any, int]:
    """The data, and how many faults the reader found."""
    problems = Problems()
    return inferred(read_text(text, "", problems)), len(problems)


def value_at(data: Any, path: Steps) -> Any:
    """None if there is no such value."""
    for step in path:
        if isinstance(data, dict) and isinstance(step, str):
            data = data.get(key_for(step, data))
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def span_at(text: str, path: Steps) -> Span | None:
    """None unless the value is written out at that very place."""
    trail = _trail(text, path)
    return trail[-1] if len(trail) > len(path) else None


def changed(text: str, changes: Iterable[Change]) -> str:
    """Raises `BadInput` if a change cannot be made without harm to the rest."""
    changes = list(changes)
    if len(changes) > 1:  # reading the text back after each would take seconds for a large group
        half = len(changes) // 2
        return _at_once(text, changes) or changed(changed(text, changes[:half]), changes[half:])
    for change in changes:
        for small in _broken_down(data_of(text), change):
            text = _verified(text, small)
    return text


def _at_once(text: str, changes: list[Change]) -> str | None:
    """Splices from the end of the text backwards, so that it is read only once. None if the
    changes get in each other's way."""
    wanted, result, planned = copy.deepcopy(data_of(text)), text, []
    try:
        for change in changes:
            for small in list(_broken_down(wanted, change)):
                _make(wanted, small)
                trail = _trail(text, small.path)
                appends = isinstance(small, Add) or len(trail) <= len(small.path)
                planned.append((trail[-1].end if appends else trail[-1].start, small, trail))
        for _, small, trail in sorted(planned, key=lambda plan: plan[0])[::-1]:
            result = _spliced(result, small, wanted, trail)
    except (TypeError, LookupError, ValueError):
        return None
    # Two changes under one new key would each write it, and the reader forgives a duplicate.
    is_sound = data_of(result) == wanted and _read(result)[1] <= _read(text)[1]
    return result if is_sound else None


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


def _mostly_alike(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and sum(map(operator.ne, old, new)) <= MOST_ITEMS_SPLICED


def _goes_on_from(old: list[Any], new: list[Any]) -> bool:
    return bool(old) and new[: len(old)] == old and len(new) - len(old) <= MOST_ITEMS_SPLICED


def _broken_down(data: Any, change: Change) -> Iterator[Change]:
    """The same change, touching only the parts that differ."""
    path, old = change.path, value_at(data, change.path)
    if isinstance(change, Remove):
        yield from [change] if old is not None else []
        return
    new = _plain(change.value)
    if isinstance(change, Add):
        yield Add(path, new, change.index) if old and isinstance(old, list) else Put(path, [new])
    elif isinstance(old, list) and isinstance(new, list) and _mostly_alike(old, new):
        for index, item in enumerate(new):
            yield from _broken_down(data, Put((*path, index), item))
    elif isinstance(old, list) and isinstance(new, list) and _goes_on_from(old, new):
        yield from (Add(path, item) for item in new[len(old) :])
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, item in new.items():
            yield from _broken_down(data, Put((*path, key), item))
        kept = {key_for(key, old) for key in new}
        yield from (Remove((*path, key)) for key in old if key not in kept)
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield Put(path, new)


def expected(data: Any, change: Change) -> Any:
    """A copy of the data with the change made."""
    data = copy.deepcopy(data)
    _make(data, change)
    return data


def _make(parent: Any, change: Change) -> None:
    *way, last = change.path
    for step in way:
        step = step if isinstance(step, int) else key_for(step, parent)
        if not isinstance(value_at(parent, (step,)), dict | list):
            parent[step] = {}
        parent = parent[step]
    last = last if isinstance(last, int) else key_for(last, parent)
    if isinstance(change, Remove):
        del parent[last]
    elif isinstance(change, Put):
        parent[last] = copy.deepcopy(change.value)
    else:
        items = parent[last]
        items.insert(len(items) if change.index is None else change.index, change.value)


def _verified(text: str, change: Change) -> str:
    try:
        wanted = expected(data_of(text), change)
    except (TypeError, LookupError):
        raise _refusal(change) from None
    if data_of(result := _spliced(text, change, wanted)) == wanted:
        return result
    text = _unshared(text, change.path)
    if data_of(text) and data_of(result := _spliced(text, change, wanted)) == wanted:
        return result
    # A key that a merge brings in can be dropped only by writing the whole mapping out.
    around = Put(change.path[:-1], None)
    if data_of(text) and around.path:
        text = _unshared(text, around.path)
        if data_of(result := _spliced(text, around, wanted)) == wanted:
            return result
    raise _refusal(change)


def _refusal(change: Change) -> BadInput:
    key = [step for step in change.path if isinstance(step, str)][-1]
    return BadInput(
        tr('"{key}" is written in a way that the editor cannot change; use a text editor.', key=key)
    )


def _trail(text: str, path: Steps) -> list[Span]:
    """The spans from the top down, as far along the path as the text itself goes."""
    trail = [spans_of(text)]
    for step in path:
        if (index := trail[-1].index_of(step)) is None:
            break
        trail.append(trail[-1].items[index])
    return trail


def _spliced(text: str, change: Change, wanted: Any, trail: list[Span] | None = None) -> str:
    path, trail = change.path, trail or _trail(text, change.path)
    depth, last = len(trail) - 1, trail[-1]

    def index(level: int) -> int:
        return trail[level].index_of(path[level]) or 0

    if depth < len(path) and last.kind == "mapping":
        value = value_at(wanted, path[: depth + 1])
        return splices.add_key(text, last, str(path[depth]), value)
    of_mapping = last.kind == "alias" and isinstance(value_at(data_of(text), path[:depth]), dict)
    if depth < len(path) and of_mapping:
        value = in_flow(value_at(wanted, path[: depth + 1]))
        merge = f"{{<<: *{last.anchor}, {in_flow(path[depth])}: {value}}}"
        return splices.spliced(text, last.start, last.end, merge)
    if depth == len(path) and isinstance(change, Add) and last.kind == "list":
        at = len(last.items) if change.index is None else change.index
        return splices.add_item(text, last, at, change.value)
    if depth == len(path) and isinstance(change, Remove):
        parent = trail[-2]
        if len(parent.items) > 1 or not parent.is_block:
            return splices.drop(text, parent, index(depth - 1))
        if depth > 1 and trail[-3].keys:
            return splices.drop_last(text, trail[-3].keys[index(depth - 2)], parent)
        depth -= 1
    if depth == 0:
        return text
    return splices.replace(text, trail[depth - 1], index(depth - 1), value_at(wanted, path[:depth]))


def _unshared(text: str, path: Steps) -> str:
    """Spell out each alias of an anchor that is around the value at `path`, or inside it."""
    trail, data = _trail(text, path), data_of(text)
    touched = [*trail, *(trail[-1].walk() if len(trail) > len(path) else ())]
    anchors = {span.anchor for span in touched if span.anchor and span.kind != "alias"}
    for alias, value in sorted(_aliases(trail[0], data, anchors), key=lambda a: -a[0].start):
        text = splices.spliced(text, alias.start, alias.end, in_flow(value))
    return text


def _aliases(span: Span, data: Any, anchors: set[str]) -> Iterator[tuple[Span, Any]]:
    if span.kind == "alias" and span.anchor in anchors:
        yield span, data
    own = {key.text for key in span.keys}
    for index, item in enumerate(span.items):
        step = span.keys[index].text if span.keys else index
        if step == "<<" and isinstance(data, dict):
            inherited = {key: value for key, value in data.items() if key not in own}
            sources = item.items if item.kind == "list" else [item]
            yield from (pair for s in sources for pair in _aliases(s, inherited, anchors))
        else:
            yield from _aliases(item, value_at(data, (step,)), anchors)
