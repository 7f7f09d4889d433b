"""Lays an error in a mod's or a track's Python at the door of its file and line."""

import re
import sys
from traceback import walk_tb
from typing import Any

from game.engine.tracing import show_trace
from game.formats.problems import BadInput, Place, Problem

# Each file of outside Python that has been run, and its mod's id if it is in one.
CODE_FILES: dict[str, str | None] = {}


class EndlessLoop(BaseException):
    """Not an `Exception`, which the loop itself might catch."""


# A script that calls `sys.exit` must not end the game.
FAILURES = (Exception, SystemExit, EndlessLoop)


class ScriptFault(BadInput):
    """Outside Python failed. `script` is the id to switch off, or None for a mod's ruleset."""

    def __init__(self, place: Place, cause: str, script: str | None = None) -> None:
        self.place, self.cause, self.script = place, cause, script
        self.mod = CODE_FILES.get(place.file)
        whose = f'the mod "{self.mod}"' if self.mod else "this script"
        self.problem = Problem(place, "error", f"{whose} failed with {cause}")
        super().__init__(str(self.problem))
        if (error := sys.exception()) and place_of(error):
            show_trace(error)

    def __reduce__(self) -> tuple[Any, ...]:
        return ScriptFault, (self.place, self.cause, self.script)


def fault_of(error: BaseException) -> ScriptFault | None:
    """The error as a fault of the outside Python nearest to where it was raised, if any."""
    if isinstance(error, BadInput):
        return error if isinstance(error, ScriptFault) else None
    place = place_of(error)
    return None if place is None else ScriptFault(place, cause_of(error))


def place_of(error: BaseException) -> Place | None:
    lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 1))
    return next((Place(file, line) for file, line in reversed(lines) if file in CODE_FILES), None)


def cause_of(error: BaseException) -> str:
    if isinstance(error, EndlessLoop):
        return "EndlessLoop: it had run for seconds; look here for a loop that never ends"
    if untyped := re.match(r"A non-annotated attribute was detected: `(\w+) =", str(error)):
        return f'TypeError: the property "{untyped[1]}" needs a type, as in "{untyped[1]}: int = 0"'
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    text = " ".join(re.sub(r"\[type=.*|For further information.*", "", str(text)).split())
    return f"{type(error).__name__}: {text[:300]}" if text else type(error).__name__
