"""The bases of Joyride's scripts."""

from collections.abc import Iterable
from typing import Any, ClassVar, cast

from game.api import Effect, Match, Script
from game.api.hex import Hex
from game.api.joyride.race import Race


class JoyrideScript(Script):
    """For a token, a track or the whole game."""

    _game: ClassVar[str | None] = "joyride"

    @property
    def race(self) -> Race:
        return cast(Race, self.match.face())


class _Aimed(JoyrideScript, Effect):
    def targets(self, seat: int) -> Iterable[Hex | None]:
        """The hexes to choose from; just None if it takes none. Must change nothing."""
        return [None]

    @classmethod
    def _as_target(cls, match: Match[Any], target: Any) -> Hex | None:
        if target is None:
            return None
        is_pair = isinstance(target, tuple | list) and list(map(type, target)) == [int, int]
        if not is_pair or tuple(target) not in match.track.layout:
            raise ValueError(f"the target {target!r:.60} is no hex of the board")
        return target[0], target[1]


class ItemScript(_Aimed):
    """An item's. It can be used before or after either move, and then goes to the used pile."""


class AbilityScript(_Aimed):
    """An ability's. It can be used before either move, once until it is recharged."""
