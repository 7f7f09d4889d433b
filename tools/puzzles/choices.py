"""Plays out every line of a challenge whose choices can be listed."""

from typing import NamedTuple

from game.engine.rules.actions import Action
from puzzles.position import MOST_ACTIONS, Position

MOST_POSITIONS = 15_000


class TooManyLines(Exception):
    pass


class Outlook(NamedTuple):
    """Of all the lines from one position."""

    stars: int
    best: tuple[Action, ...]
    """A shortest line for that many."""
    perfect_lines: int
    luck: float
    """The chance of every star, for a player who chooses at random."""


def _key(position: Position) -> str:
    state, attempt = position.match.state, position.attempt
    nodes = [(node.name, node.at, node.angle, node.side, node.props) for node in state.scene]
    counts = [sorted(reading.counted) for reading in attempt.readings]
    return repr(({**vars(state), "scene": nodes}, counts, attempt.done))


def explore(start: Position) -> Outlook:
    """A line is left as soon as it has lost a star for good."""
    known: dict[str, Outlook] = {}

    def outlook(position: Position, depth: int) -> Outlook:
        if position.attempt.over or position.spoilt or depth > MOST_ACTIONS:
            return Outlook(position.attempt.stars, (), position.perfect, position.perfect)
        if (key := _key(position)) in known:
            return known[key]
        if len(known) > MOST_POSITIONS:
            raise TooManyLines
        choices = position.attempt.choices(position.match)
        found = [(action, outlook(position.after(action), depth + 1)) for action in choices]
        action, best = max(found, key=lambda pair: (pair[1].stars, -len(pair[1].best)))
        lines = sum(each.perfect_lines for _, each in found)
        luck = sum(each.luck for _, each in found) / len(found)
        known[key] = Outlook(best.stars, (action, *best.best), lines, luck)
        return known[key]

    return outlook(start, 0)


def greedy_stars(position: Position) -> int:
    """For always taking the choice that gets furthest at once, and does not lose."""
    for _ in range(MOST_ACTIONS):
        if position.attempt.over:
            break
        choices = map(position.after, position.attempt.choices(position.match))
        position = max(
            choices, key=lambda p: (p.attempt.won, not p.attempt.lost, p.match.progress(0))
        )
    return position.attempt.stars
