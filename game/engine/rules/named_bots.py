"""Bots that mods add, which take a seat by name."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from game.engine.faults import FAILURES, ScriptFault, cause_of, place_of
from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.ruleset import Bot
from game.formats.problems import Place

B = TypeVar("B", bound=Bot)
BOT_ID = "[a-z0-9][a-z0-9_-]{0,59}"
_collectors: list[dict[str, "NamedBot"]] = []


@dataclass(frozen=True)
class NamedBot:
    name: str
    ruleset: str | None
    decide: Bot
    place: Place

    def __call__(self, view: Any, seat: int, chance: Chance) -> Action:
        """Raises `ScriptFault` if it fails, or answers with what the rules refuse."""
        untouched = view.copy()
        try:
            action = self.decide(view, seat, chance)
        except FAILURES as error:
            raise ScriptFault(place_of(error) or self.place, cause_of(error)) from error
        if not isinstance(action, Action):
            raise ScriptFault(self.place, f"a bot that returned {action!r:.60}; return an action")
        if reason := untouched.refusal(seat, action):
            raise ScriptFault(self.place, f"a bot's illegal action, {action!r:.60}: {reason}")
        return action


NAMED_BOTS: dict[str, NamedBot] = {}
"""By MOD-ID/BOT-ID: those of the mods that are loaded and trusted now."""


def bot(id: str, *, name: str = "", ruleset: str | None = None) -> Callable[[B], B]:
    """In a mod's `script`: let this function take a seat, in one ruleset or by default in any.

    It is given its seat's view, which it may change, the seat and a `Chance`.
    """
    if not isinstance(id, str) or not re.fullmatch(BOT_ID, id):
        raise TypeError('give the bot an id of small letters, digits and "-": @bot("my-bot")')

    def declare(decide: B) -> B:
        if _collectors:
            code = decide.__code__
            place = Place(code.co_filename, code.co_firstlineno)
            known = _collectors[-1].get(id)
            if known and known.place != place:
                raise ValueError(f'two bots have the id "{id}"; give each its own')
            _collectors[-1][id] = NamedBot(name or title_of(id), ruleset, decide, place)
        return decide

    return declare


def title_of(id: str) -> str:
    return re.sub("[-_]", " ", id.rpartition("/")[2]).capitalize()


@contextmanager
def collecting_bots(into: dict[str, NamedBot]) -> Iterator[None]:
    _collectors.append(into)
    try:
        yield
    finally:
        _collectors.pop()
