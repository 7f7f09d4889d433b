"""The classes that a script for Crash Cup extends."""

from collections.abc import Iterable
from typing import Any, ClassVar, cast

from game.api import Effect, Script
from game.api.crash_cup.face import Race
from game.api.crash_cup.names import Target


class CrashCupScript(Script):
    _game: ClassVar[str] = "crash-cup"

    @property
    def race(self) -> Race:
        return cast(Race, self.match.face())


class ChipScript(CrashCupScript, Effect):
    """An action chip. One that acts `at_once` is used on its first target, if it has one."""

    def targets(self, seat: int) -> Iterable[Target]:
        return [None]

    def use(self, seat: int, target: Any) -> None:
        """Take effect, on one of the targets."""
