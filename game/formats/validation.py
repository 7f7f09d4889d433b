"""Types a tree with a model, reporting every fault and keeping what is sound.

A faulty value is reported and then cut out, and the rest is read again. So a misspelt key does
not hide a token that lies off the board.
"""

import re
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin
from unicodedata import normalize

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.formats.explanations import choices_of, explain, explain_unknown_key
from game.formats.model import Model
from game.formats.problems import Place, Problems
from game.formats.spellings import items_of, meant
from game.formats.tree import NOWHERE, Mapping, Sequence, Unquoted, copied, holds, place_in
from game.formats.units import NUMBER
from game.words import suggestion

M = TypeVar("M", bound=Model)
Path = tuple[str | int, ...]


def validate(model: type[M], tree: Any, problems: Problems, place: Place = NOWHERE) -> M | None:
    """The model, less any optional parts that had errors; None if it cannot do without them."""
    tree = copied(tree, place)
    if not isinstance(tree, Mapping):
        problems.error(place, 'expected keys and values here; write them as "key: value"')
        return None
    salvage = _Salvage(tree, problems)
    while True:
        try:
            return model.model_validate(tree)
        except ValidationError as error:
            if not salvage.mend(error.errors(include_url=False)):
                return None


class _Salvage:
    def __init__(self, tree: Mapping, problems: Problems) -> None:
        self.tree = tree
        self.problems = problems
        # Containers that lost a part. What they then lack is no news. Held so that ids stay unique.
        self.cut: dict[int, Any] = {}

    def mend(self, errors: list[ErrorDetails]) -> bool:
        """Change the tree so that it may pass. False when nothing more can be done."""
        if sum(self.respell(error) for error in errors):
            return True
        doomed = {self.report(error) for error in errors}
        if () in doomed:
            return False
        # Last first, so that cutting one item does not move the next.
        for path in sorted(doomed, key=lambda p: [(isinstance(s, str), s) for s in p])[::-1]:
            parent, _ = self.follow(path[:-1])
            parent.discard(path[-1])
            self.cut[id(parent)] = parent
        return True

    def follow(self, loc: Path) -> tuple[Any, Path]:
        """The value at `loc` and its path, passing over steps that pydantic adds for unions."""
        value: Any = self.tree
        path: Path = ()
        for step in loc:
            if holds(value, step):
                value, path = value[step], (*path, step)
        return value, path

    def respell(self, error: ErrorDetails) -> bool:
        """Accept another spelling, and an empty value where there is a default."""
        value, path = self.follow(error["loc"])
        if not path or error["type"] == "missing":
            return False
        parent, key = self.follow(path[:-1])[0], path[-1]
        keys = parent.model.file_keys() if getattr(parent, "model", None) else []
        bad_key = error["type"] == "extra_forbidden" or error["loc"][-1] == "[key]"
        if bad_key and isinstance(key, str):
            if (right := meant(key, keys + choices_of(error))) is None or right in parent:
                return False
            parent.take_from(parent, key, right)
            parent.discard(key)
            return True
        if value is None and key in keys:
            parent.discard(key)
            return True
        if (other := _respelt(error, value, parent, key)) is None:
            return False
        parent[key] = other
        return True

    def report(self, error: ErrorDetails) -> Path:
        """Report the error, and return the path of what must go."""
        value, path = self.follow(error["loc"])
        place = place_in(self.tree, path)
        if error["type"] == "extra_forbidden":
            parent, key = self.follow(path[:-1])[0], str(path[-1])
            keys = parent.model.file_keys() if parent.model else []
            self.problems.error(parent.key_places[key], explain_unknown_key(key, value, keys))
        elif not (id(value) in self.cut or self.is_misspelt(error, value)):
            lacks = str(error["loc"][-1]) if error["type"] == "missing" else None
            self.problems.error(place, explain(error, path), lacks=lacks)
        parent = self.follow(path[:-1])[0]
        if isinstance(parent, Sequence) and not isinstance(value, Mapping | Sequence):
            return path[:-1]  # half a pair of numbers means nothing
        return path

    def is_misspelt(self, error: ErrorDetails, mapping: Any) -> bool:
        """Whether a missing key is there under a wrong name, which has its own error."""
        if error["type"] != "missing" or not getattr(mapping, "model", None):
            return False
        keys, wanted = mapping.model.file_keys(), re.escape(str(error["loc"][-1]))
        strays = (key for key in mapping if key not in keys)
        return any(re.search(f'"{wanted}"', suggestion(key, keys)) for key in strays)


def _respelt(error: ErrorDetails, value: Any, parent: Any, key: str | int) -> Any:
    """What a refused text stands for, or None."""
    if not isinstance(value, str):
        return None
    if choices := choices_of(error):
        choice = meant(value, choices)
        return None if choice == value else choice
    # A Chinese or Japanese keyboard types wide digits.
    if error["type"].endswith("_parsing") and (narrow := normalize("NFKC", value)) != value:
        return narrow
    share = re.fullmatch(rf"({NUMBER})\s*%", value)
    if error["type"] == "float_parsing" and share:
        return float(share[1]) / 100
    if error["type"] == "list_type" and _lists_scalars(parent, key):
        return copied(list(map(Unquoted, items_of(value))), parent.places[key])
    return None


def _lists_scalars(parent: Any, key: str | int) -> bool:
    field = getattr(getattr(parent, "model", None), "model_fields", {}).get(key)
    kind = field and field.annotation
    while get_origin(kind) in (list, Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    return kind in (str, int, float) or get_origin(kind) is Literal
