"""What is about to happen, for scripts to cancel or alter; and what a verb answers them."""

from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, cast, get_type_hints

from pydantic import TypeAdapter, ValidationError

from game.engine.rules.events import Signal
from game.formats.explanations import explain
from game.words import listed


@dataclass
class Before(Signal):
    """Subclass as a dataclass. `BeforeMove` has the type `before_move`. It is never recorded."""

    alterable: ClassVar[tuple[str, ...]] = ()
    """The fields that a script may set."""

    @property
    def cancelled(self) -> bool:
        return "_cancelled" in vars(self)

    def cancel(self) -> None:
        """It will not happen, and no further script hears of it."""
        vars(self)["_cancelled"] = True

    def __setattr__(self, name: str, value: Any) -> None:
        # Checked here, so that a wrong value is a fault at the line that set it.
        if name in vars(self) or name not in self.__dataclass_fields__:
            if name not in self.alterable:
                allowed = f"set {listed(self.alterable, 'or')}, or " if self.alterable else ""
                raise AttributeError(f'"{name}" cannot be altered; {allowed}call cancel()')
            try:
                value = _adapter(cast(Any, type(self)), name).validate_python(value)
            except ValidationError as error:
                raise ValueError(explain(error.errors()[0], (name,))) from None
        vars(self)[name] = value


@cache
def _adapter(kind: Any, field: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(kind, include_extras=True)[field])


@dataclass(frozen=True)
class Outcome:
    """True if it was done. If not, nothing has changed, and `reason` says why."""

    reason: str | None = None

    def __bool__(self) -> bool:
        return self.reason is None
