"""A scenario's actions: a seat's own, one that must be refused, or whatever a bot does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any

from game.engine.rules.actions import Action, Answer, read_action
from game.engine.rules.match import IllegalAction, Match
from game.engine.rules.ruleset import Ruleset
from game.formats.model import Id, folded
from game.formats.problems import Place, Problems
from game.formats.tree import Mapping, inferred
from game.play.seats import NoSuchPlayer, bot_action, bot_chance, find_player
from game.words import suggestion

Written = tuple[int | None, Action, Place]


@dataclass(frozen=True)
class AskBot(Action):
    """Do what this bot would: a level, or a mod's bot."""

    verb = "bot"
    player: Id


def read_actions(
    items: list[tuple[Any, Place]], ruleset: Ruleset, problems: Problems
) -> tuple[list[Written], dict[int, str]]:
    """The actions; and by index, part of the reason for each that must be refused."""
    actions, refusals = [], {}
    for index, (item, place) in enumerate(items):
        if key := _key(item, "refused", ruleset):
            wanted, item = item[key], item.without(key)
            if wanted is None or isinstance(wanted, dict | list):
                problems.error(place, f'"{key}" is unclear; write true, or part of the reason')
            elif (said := inferred(wanted)) is not False:
                refusals[index] = "" if said is True else str(wanted)
        kinds = [AskBot] if _key(item, AskBot.verb, ruleset) else ruleset.actions
        if read := read_action(item, kinds, problems, place):
            actions.append((*read, place))
    return actions, refusals


def read_script(
    written: Sequence[Any], place: Callable[[int], Place], ruleset: Ruleset, problems: Problems
) -> list[Action]:
    """Plain actions, such as a solution. `place` locates the one with an index."""
    found = (
        read_action(item, ruleset.actions, problems, place(index))
        for index, item in enumerate(written)
    )
    return [read[1] for read in found if read]


def verbs_of(ruleset: Ruleset) -> list[str]:
    return [*(kind.verb for kind in ruleset.actions), Answer.verb]


def check_verb(verb: str, place: Place, ruleset: Ruleset, problems: Problems) -> None:
    if verb not in (verbs := verbs_of(ruleset)):
        problems.error(place, f'unknown action "{verb}"; {suggestion(verb, verbs)}')


def _key(item: Any, word: str, ruleset: Ruleset) -> str | None:
    """As the item spells it. A mod's ruleset that uses the word for something else keeps it."""
    own = (name for kind in ruleset.actions for name in (kind.verb, *_names(kind)))
    if not isinstance(item, Mapping) or word in own:
        return None
    return next((key for key in item if folded(key) == word), None)


def _names(kind: type[Action]) -> list[str]:
    return [part.name for part in fields(kind)]


def check_bots(actions: list[Written], ruleset: Ruleset, problems: Problems) -> None:
    for _, action, place in actions:
        if isinstance(action, AskBot):
            try:
                find_player(action.player, ruleset)
            except NoSuchPlayer as error:
                problems.error(place, str(error))


def decided(match: Match[Any], seat: int, action: Action, seed: int) -> Action:
    """A seat with nothing to decide is not asked, and so is refused as usual."""
    if not isinstance(action, AskBot) or match.finished or seat not in match.deciding():
        return action
    player = find_player(action.player, match.track.ruleset)
    return bot_action(match, seat, player, bot_chance(seed))


def unless_refused(match: Match[Any], seat: int, action: Action, wanted: str) -> str | None:
    """What is wrong, if the action is not refused with these words. It changes nothing."""
    try:
        match.copy().act(seat, action)
    except IllegalAction as refusal:
        if wanted.casefold() in str(refusal).casefold():
            return None
        return f'expected a refusal that says "{wanted}", but it says "{refusal}"'
    return "expected this action to be refused, but it is legal"
