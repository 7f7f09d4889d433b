"""Reads `children` keys. Each one changes the children before it by name, or adds to them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.tree import Mapping, Sequence, merged
from game.words import suggestion

LEFT_OUT = ("false", "none", False)
_FORM = 'list children as "- {type: ..., at: ...}", or change one as "NAME: {...}"'


class Layer(NamedTuple):
    """The value of one `children` key."""

    written: Any
    place: Place


class Entry(NamedTuple):
    written: Mapping
    layers: tuple[Layer, ...]


def layers_in(written: Mapping) -> tuple[Layer, ...]:
    key = next((key for key in written if folded(key) == "children"), "")
    return () if written.get(key) is None else (Layer(written[key], written.places[key]),)


def without_children(written: Mapping) -> Mapping:
    return written.without(*(key for key in written if folded(key) == "children"))


def entries_of(layers: tuple[Layer, ...], problems: Problems) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for layer in layers:
        seen, numbers = set[str](), dict[str, int]()
        for name, written, place in _items(layer, problems):
            known = next((n for n in entries if folded(n) == folded(name)), None) if name else None
            keys = [folded(key) for key in written] if isinstance(written, Mapping) else None
            if known in seen:
                problems.error(place, f'two children are named "{name}"; rename one')
            elif name and not known and "type" not in (keys or ()) and entries.keys() - seen:
                problems.error(place, f'there is no child "{name}"; {suggestion(name, entries)}')
            elif known and folded(written) in LEFT_OUT:
                del entries[known]
            elif keys is None:
                problems.error(place, f"this is no placement; {_FORM}")
            elif "/" in name:
                message = 'a child\'s name has no "/"; reach a grandchild by nesting "children"'
                problems.error(place, message)
            else:
                name = known or name or _free_name(written, entries, numbers)
                before = entries.get(name, Entry(Mapping(written.place), ()))
                changed = merged(before.written, without_children(written))
                entries[name] = Entry(changed, (*before.layers, *layers_in(written)))
                seen.add(name)
    return entries


def _items(layer: Layer, problems: Problems) -> Iterator[tuple[str, Any, Place]]:
    """Each child's name, if it has one, what is written of it, and where."""
    written = layer.written
    if isinstance(written, Mapping):
        yield from ((key.strip(), item, written.key_places[key]) for key, item in written.items())
    elif isinstance(written, Sequence):
        for item, place in zip(written, written.places, strict=True):
            yield _text_under("name", item), item, place
    else:
        problems.error(layer.place, f"these are no children; {_FORM}")


def _text_under(key: str, item: Any) -> str:
    values = (v for k, v in item.items() if folded(k) == key) if isinstance(item, Mapping) else ()
    return next((value.strip() for value in values if isinstance(value, str)), "")


def _free_name(written: Mapping, entries: dict[str, Entry], numbers: dict[str, int]) -> str:
    name = stem = folded(_text_under("type", written)).rpartition("/")[2] or "child"
    while name in entries:
        numbers[stem] = numbers.get(stem, 1) + 1
        name = f"{stem}-{numbers[stem]}"
    return str(name)
