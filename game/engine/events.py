"""What happened, in the past tense."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic_core import to_jsonable_python


@dataclass(frozen=True)
class Event:
    """Subclass as a frozen dataclass. `CarBumped` has the type `car_bumped`.

    A field called `node` names the node that emits the event as its signal.
    """

    type: ClassVar[str] = "event"

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **to_jsonable_python(self)}


@dataclass(frozen=True)
class MatchWon(Event):
    winners: tuple[int, ...]
