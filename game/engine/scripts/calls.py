"""One call of a script's method: its state read and kept, its faults located, its time limited."""

from collections.abc import Callable, Iterator
from typing import Any

from game.engine.copying import copy_plain
from game.engine.faults import FAILURES, ScriptFault, cause_of, place_of
from game.engine.rules.chance import ForcedDieError
from game.engine.rules.match import Match
from game.engine.scripts.holders import Holder
from game.engine.scripts.time_limit import time_limit
from game.formats.problems import Place


def call(
    kind: Any,
    match: Match[Any],
    holder: Holder,
    method: Callable[..., Any],
    *arguments: Any,
    keep: bool = True,
) -> Any:
    """What the method returns; what it yields, as a list. Raises `ScriptFault`.

    `keep` is false for a mere enquiry, which must leave the state as it is.
    """
    props = holder.node.props if holder.node else match.state.scene.props
    # A script that was reloaded may have lost some of its properties.
    known, values = kind.file_keys(), {**holder.entry.properties, **props.get(holder.key, {})}
    try:
        with time_limit():
            script = kind.model_validate(copy_plain({k: values[k] for k in values if k in known}))
            script._match, script._holder = match, holder
            before = script.model_dump(mode="json")
            result = method(script, *arguments)
            result = list(result) if isinstance(result, Iterator) else result
            after = script.model_dump(mode="json", warnings=False) if keep else before
            if changed := {key: value for key, value in after.items() if value != before[key]}:
                kind.model_validate(after)
                props[holder.key] = {**props.get(holder.key, {}), **changed}
            return result
    except (ForcedDieError, ScriptFault):
        raise
    except FAILURES as error:
        place = place_of(error) or place_of_method(method)
        raise ScriptFault(place, cause_of(error), holder.script) from error


def place_of_method(method: Callable[..., Any]) -> Place:
    return Place(method.__code__.co_filename, method.__code__.co_firstlineno)
