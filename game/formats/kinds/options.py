"""The options that players can choose at set-up, read from a ruleset's model of them."""

from typing import Any, NamedTuple

from game.formats.docstrings import field_docstring
from game.formats.kinds.tracks import Offer, Options


class Offered(NamedTuple):
    key: str
    title: str
    about: str
    choices: dict[str, Any]
    """From label to value."""
    default: Any
    house_rule: bool
    usable: bool


def offered(options: Options, track: object) -> list[Offered]:
    """Each field that has choices, and whether this track can use it."""
    model, found = type(options), []
    for key, field in model.model_fields.items():
        extra: Any = field.json_schema_extra
        if isinstance(extra, dict) and "choices" in extra:
            offer = next((o for o in field.metadata if isinstance(o, Offer)), Offer(False, None))
            about = field.description or field_docstring(model, key) or ""
            usable = offer.usable is None or bool(offer.usable(track))
            words = (field.title or key, " ".join(about.split()))
            found.append(
                Offered(key, *words, extra["choices"], field.default, offer.house_rule, usable)
            )
    return found
