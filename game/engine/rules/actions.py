"""What a seat can do, and how that is written in a file."""

from collections.abc import Iterable
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, ClassVar, get_type_hints

from pydantic import Field, create_model

from game.engine.copying import fields_as_json
from game.formats.model import Id, Model, folded
from game.formats.problems import Place, Problems
from game.formats.tree import NOWHERE
from game.formats.validation import validate
from game.words import suggestion


@dataclass(frozen=True)
class Action:
    """Subclass as a frozen dataclass with a `verb`.

    With no fields it is written as its verb: `roll`. Otherwise the verb is the key of its first
    field: `Flick(car, angle, power)` is `{flick: red, angle: 0, power: 0.3}`.
    """

    verb: ClassVar[str]

    def to_json(self) -> Any:
        values = fields_as_json(self)
        if not values:
            return self.verb
        return {self.verb: values.pop(next(iter(values))), **values}


@dataclass(frozen=True)
class Answer(Action):
    """To a script's question, in a match of any ruleset."""

    verb = "answer"
    option: Id


def read_action(
    written: Any, kinds: Iterable[type[Action]], problems: Problems, place: Place = NOWHERE
) -> tuple[int | None, Action] | None:
    """The seat, if it is named, and the action."""
    verbs = {kind.verb: kind for kind in kinds}
    bare = not isinstance(written, dict)
    keys = [str(written)] if bare else [key for key in written if folded(key) != "seat"]
    verb = next((folded(key) for key in keys if folded(key) in verbs), None)
    if verb is None and Answer.verb in map(folded, keys):
        verb, verbs = Answer.verb, {Answer.verb: Answer}
    if verb is None:
        wrong = keys[0] if keys else ""
        problems.error(place, f'unknown action "{wrong}"; {suggestion(wrong, verbs)}')
        return None
    found = Problems()
    kind: Any = verbs[verb]
    model: Any = validate(_model_of(kind), {} if bare else written, found, place)
    problems.extend(found)
    if model is None or found.errors:
        return None
    values = {field.name: getattr(model, f"{field.name}_") for field in fields(kind)}
    return model.seat, kind(**values)


@cache
def _model_of(kind: type[Action]) -> type[Model]:
    hints = get_type_hints(kind, include_extras=True)
    # The underscore keeps a field's name clear of the model's own attributes.
    keys: dict[str, Any] = {
        f"{field.name}_": (
            hints[field.name],
            Field(
                ... if field.default is MISSING else field.default,
                alias=field.name if index else kind.verb,
            ),
        )
        for index, field in enumerate(fields(kind))
    }
    keys = keys or {"done_": (bool, Field(True, alias=kind.verb))}
    return create_model(kind.__name__, __base__=Model, seat=(int | None, None), **keys)
