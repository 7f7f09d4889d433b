"""Where rivals are likely to drive: on their best line, throwing all the dice of their gear."""

from collections.abc import Set
from itertools import pairwise

from game.api import HintReason, Point, tr_count
from game.api.hex import Hex, distance
from game.rulesets.joyride import preview
from game.rulesets.joyride.bots.targeting import Mischief
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.view.helping.move_reasons import MoveReasons

MOST_TURNS = 9


def chances_of_stopping(moves: MoveReasons, hexes: Set[Hex]) -> dict[int, float]:
    """For each rival that may end its next turn on these hexes."""
    chances = {
        rival: sum(
            chance
            for total, chance in _distances(moves.match, rival, 1)
            if not hexes.isdisjoint(line[min(total, len(line) - 1)].hexes)
        )
        for rival, line in _lines_of_rivals(moves).items()
    }
    return {rival: chance for rival, chance in chances.items() if chance}


def trap_reason(moves: MoveReasons, hexes: Set[Hex], at: Point) -> HintReason | None:
    """The odds are of getting that far, in the fewest turns that make it likely."""
    meetings = [
        (steps, rival)
        for rival, line in _lines_of_rivals(moves).items()
        for steps, pose in enumerate(line)
        if pose.front in hexes
    ]
    if not meetings:
        return None
    (steps, rival), turns, odds = min(meetings), 0, 0.0
    while odds < 0.5 and turns < MOST_TURNS:
        turns += 1
        odds = sum(p for total, p in _distances(moves.match, rival, turns) if total >= steps)
    words = tr_count(
        "It lies on the best line for {name}, {count} hex ahead of them.",
        "It lies on the best line for {name}, {count} hexes ahead of them.",
        steps,
        name=moves.name(rival),
    )
    return HintReason(
        words, odds, tr_count("there next turn", "there in {count} turns", turns), [at]
    )


def _lines_of_rivals(moves: MoveReasons) -> dict[int, list[Pose]]:
    team, lines = moves.match.team_of(moves.seat), Mischief(moves.match, moves.seat).lines
    return {rival: _hex_by_hex(line) for rival, line in enumerate(lines) if rival not in team}


def _hex_by_hex(line: list[Pose]) -> list[Pose]:
    """Where each total of the dice ends: a steer takes none of it, and a flight several."""
    return line[:1] + [to for at, to in pairwise(line) for _ in range(distance(at.back, to.back))]


def _distances(match: JoyrideMatch, seat: int, turns: int) -> tuple[tuple[int, float], ...]:
    return preview.chances_of_totals(tuple(match.rules.die), max(1, match.car(seat).gear) * turns)
