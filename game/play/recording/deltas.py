"""The difference between two JSON values, so that a recording need not repeat whole states."""

from typing import Any

# `[path, value]` sets what is at the path; `[path]` removes it. Lists grow at their end.
Delta = list[list[Any]]


def delta(old: Any, new: Any, path: tuple[Any, ...] = ()) -> Delta:
    if old == new and (not isinstance(old, dict) or _same_order(old, new)):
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
    if isinstance(old, list) and isinstance(new, list) and new and isinstance(new[0], dict):
        changes = [[[*path, index]] for index in range(len(old) - 1, len(new) - 1, -1)]
        for index, item in enumerate(new):
            here = (*path, index)
            changes += delta(old[index], item, here) if index < len(old) else [[list(here), item]]
        return changes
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
    elif value and isinstance(new, list) and path[0] == len(new):
        new.append(value[0])
    elif value:
        new[path[0]] = value[0]
    else:
        del new[path[0]]
    return new
