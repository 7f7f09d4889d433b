"""Types a tree with a model, reporting every fault and keeping what is sound.

A faulty value is reported and then cut out, and the rest is read again. So a misspelt key does
not hide a token that lies off the board.
"""

import re
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.formats.explanations import choices_of, explain, explain_unknown_key
from game.formats.model import Model, folded
from game.formats.problems import Place, Problems
from game.formats.tree import NOWHERE, Mapping, Sequence, copied, holds, place_in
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
        """Accept another letter case, and an empty value where there is a default."""
        value, path = self.follow(error["loc"])
        if not path or error["type"] == "missing":
            return False
        parent, key = self.follow(path[:-1])[0], path[-1]
        keys = parent.model.file_keys() if getattr(parent, "model", None) else []
        bad_key = error["type"] == "extra_forbidden" or error["loc"][-1] == "[key]"
        if bad_key and isinstance(key, str):
            if folded(key) in parent or folded(key) not in keys + choices_of(error):
                return False
            parent.take_from(parent, key, folded(key))
            parent.discard(key)
            return True
        if value is None and key in keys:
            parent.discard(key)
            return True
        for choice in choices_of(error):
            if value != choice and folded(value) == choice.lower():
                parent[key] = choice
                return True
        return False

    def report(self, error: ErrorDetails) -> Path:
        """Report the error, and return the path of what must go."""
        value, path = self.follow(error["loc"])
        place = place_in(self.tree, path)
        if error["type"] == "extra_forbidden":
            parent, key = self.follow(path[:-1])[0], str(path[-1])
            keys = parent.model.file_keys() if parent.model else []
            self.problems.error(parent.key_places[key], explain_unknown_key(key, value, keys))
        elif not (id(value) in self.cut or self.is_misspelt(error, value)):
            self.problems.error(place, explain(error, path))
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
