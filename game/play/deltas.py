"""The difference between two JSON values, so that a recording need not repeat whole states."""

from typing import Any

# `[path, value]` sets what is at the path; `[path]` removes it.
Delta = list[list[Any]]


def delta(old: Any, new: Any, path: tuple[Any, ...] = ()) -> Delta:
    if old == new and _same_order(old, new):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        kept = [key for key in old if key in new]
        # The order of a scene's nodes matters, and a change can only add keys at the end.
        if kept == list(new)[: len(kept)]:
            changes: Delta = [[[*path, key]] for key in old if key not in new]
            for key, value in new.items():
                changes += (
                    delta(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
                )
            return changes
    records = isinstance(new, list) and any(isinstance(item, dict) for item in new)
    if records and isinstance(old, list) and len(old) == len(new):
        return [c for i, item in enumerate(new) for c in delta(old[i], item, (*path, i))]
    return [[list(path), new]]


def _same_order(old: Any, new: Any) -> bool:
    if not isinstance(old, dict):
        return True
    return list(old) == list(new) and all(map(_same_order, old.values(), new.values()))


def patched(old: Any, changes: Delta) -> Any:
    """The new value. It shares with the old one all that did not change."""
    for path, *value in changes:
        old = _changed(old, path, value)
    return old


def _changed(old: Any, path: list[Any], value: list[Any]) -> Any:
    if not path:
        return value[0]
    new = old.copy()
    if len(path) > 1:
        new[path[0]] = _changed(old[path[0]], path[1:], value)
    elif value:
        new[path[0]] = value[0]
    else:
        del new[path[0]]
    return new
