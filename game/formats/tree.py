"""What a YAML file holds before a model has typed it: text, lists and mappings, with places."""

import re
from typing import Any

from game.formats.problems import Place

NOWHERE = Place("<input>")
_WHOLE = re.compile(r"[-+]?\d{1,18}")
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")


class Unquoted(str):
    """A scalar written with no quotes, which may stand for a number or a boolean."""


class Block(str):
    """A `|` scalar. `first` is the place of its first character."""

    first: Place


class Sequence(list[Any]):
    def __init__(self, place: Place = NOWHERE) -> None:
        super().__init__()
        self.place = place
        self.places: list[Place] = []

    def add(self, value: Any, place: Place) -> None:
        self.append(value)
        self.places.append(place)

    def discard(self, index: int) -> None:
        del self[index], self.places[index]


class Mapping(dict[str, Any]):
    def __init__(self, place: Place = NOWHERE) -> None:
        super().__init__()
        self.place = place
        self.key_places: dict[str, Place] = {}
        self.places: dict[str, Place] = {}
        # The model that last read this mapping, for suggesting its keys.
        self.model: Any = None

    def put(self, key: str, value: Any, key_place: Place, place: Place) -> None:
        self[key] = value
        self.key_places[key] = key_place
        self.places[key] = place

    def take_from(self, other: "Mapping", key: str, new_key: str | None = None) -> None:
        self.put(new_key or key, other[key], other.key_places[key], other.places[key])

    def discard(self, key: str) -> None:
        del self[key], self.key_places[key], self.places[key]

    def without(self, *keys: str) -> "Mapping":
        rest: Mapping = copied(self)
        for key in rest.keys() & keys:
            rest.discard(key)
        return rest


def copied(value: Any, place: Place = NOWHERE) -> Any:
    """A deep copy as a tree. Plain lists and dicts are said to stand at `place`."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping) and value.keys() == value.places.keys():
        # The usual case, and several times as fast.
        twin = Mapping(value.place)
        twin.key_places, twin.places = value.key_places.copy(), value.places.copy()
        for key, item in value.items():
            twin[key] = item if isinstance(item, str) else copied(item, value.places[key])
        return twin
    if isinstance(value, dict):
        located = value if isinstance(value, Mapping) else Mapping(place)
        mapping = Mapping(located.place)
        for key, item in value.items():
            here = located.places.get(key, place)
            mapping.put(key, copied(item, here), located.key_places.get(key, place), here)
        return mapping
    if isinstance(value, list | tuple):
        known = isinstance(value, Sequence)
        sequence = Sequence(value.place if isinstance(value, Sequence) else place)
        for index, item in enumerate(value):
            here = value.places[index] if known else place  # type: ignore[union-attr]
            sequence.add(copied(item, here), here)
        return sequence
    return value


def merged(base: Mapping, changes: Mapping) -> Mapping:
    """`base` with `changes` laid over it. Mappings merge; anything else is replaced."""
    result: Mapping = copied(base)
    changes = copied(changes)
    for key, value in changes.items():
        same = key if key in result else _same_key(key, result, changes)
        below = result.get(same)
        result.take_from(changes, key, same)
        if isinstance(value, Mapping) and isinstance(below, Mapping):
            result[same] = merged(below, value)
    return result


def _same_key(key: str, base: Mapping, changes: Mapping) -> str:
    """So that `color` changes `colour`. Letters of a legend, and ids, are as they are written."""
    word = key.lower().replace("color", "colour")
    alike = (k for k in base if k not in changes and k.lower().replace("color", "colour") == word)
    return next(alike, key) if len(key) > 1 else key


def place_in(tree: Any, path: tuple[str | int, ...], fallback: Place = NOWHERE) -> Place:
    """The place of the value at `path`, or of the nearest thing around it that exists."""
    place = getattr(tree, "place", fallback)
    for step in path:
        if not holds(tree, step):
            break
        tree, place = tree[step], tree.places[step]
    return place


def holds(tree: Any, step: str | int) -> bool:
    if isinstance(tree, Mapping):
        return step in tree
    return isinstance(tree, Sequence) and isinstance(step, int) and step < len(tree)


def inferred(value: Any) -> Any:
    """Plain data, typed by YAML 1.2's rules, for values that no model describes."""
    if isinstance(value, dict):
        return {str(key): inferred(item) for key, item in value.items()}
    if isinstance(value, list):
        return [inferred(item) for item in value]
    if not isinstance(value, Unquoted):
        return str(value) if isinstance(value, str) else value
    if value.lower() in ("true", "false"):
        return value.lower() == "true"
    if _WHOLE.fullmatch(value):
        return int(value)
    return float(value) if _DECIMAL.fullmatch(value) else str(value)
