"""Copying of plain data: dataclasses, lists, dicts and sets around immutable values."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python

T = TypeVar("T")
_JSON = {int, str, bool, type(None)}
Copier = Callable[[Any], Any]


def copy_plain(value: T) -> T:
    """A deep copy, several times faster than `copy.deepcopy`.

    Tuples, frozen dataclasses and content models are shared, so keep nothing mutable in them.
    """
    copier = _COPIERS[type(value)]
    return value if copier is None else copier(value)


def fields_as_json(value: Any) -> dict[str, Any]:
    """Of a dataclass. Most events and actions hold only numbers and words, which need no work."""
    values: dict[str, Any] = vars(value)
    only_fields = tuple(values) == field_names(value.__class__)
    if only_fields and _JSON.issuperset(map(type, values.values())):
        return values.copy()
    return dict(to_jsonable_python(value))


@cache
def field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def _copier_for(kind: Any) -> Copier | None:
    if issubclass(kind, list):
        return lambda items: [v if (c := _COPIERS[type(v)]) is None else c(v) for v in items]
    if issubclass(kind, dict):
        return lambda items: {
            key: v if (c := _COPIERS[type(v)]) is None else c(v) for key, v in items.items()
        }
    if issubclass(kind, set):
        return set
    frozen = getattr(getattr(kind, "__dataclass_params__", None), "frozen", True)
    if frozen or not (is_dataclass(kind) and isinstance(kind, type)):
        return None
    if "copy" in vars(kind):
        return lambda value: value.copy()
    names = field_names(kind)

    def copy_fields(value: Any) -> Any:
        twin: Any = object.__new__(type(value))
        for name in names:
            setattr(twin, name, copy_plain(getattr(value, name)))
        return twin

    return copy_fields


class _Copiers(dict[type, Copier | None]):
    def __missing__(self, kind: type) -> Copier | None:
        return self.setdefault(kind, _copier_for(kind))


_COPIERS = _Copiers()
