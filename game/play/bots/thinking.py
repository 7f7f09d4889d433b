"""How a host asks a bot for its action."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.match import Match
from game.play.seats import bot_action

# Given the match, the seat, the bot's level and its chance. It keeps no hold of the match.
Thinker = Callable[[Match[Any], int, str, Chance], Future[Action]]


def think_here(match: Match[Any], seat: int, level: str, chance: Chance) -> Future[Action]:
    answer: Future[Action] = Future()
    try:
        answer.set_result(bot_action(match, seat, level, chance))
    except Exception as error:
        answer.set_exception(error)
    return answer
