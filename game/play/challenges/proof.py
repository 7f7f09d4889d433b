"""Plays a challenge's solution, and says where it falls short."""

from typing import Any

from game.engine.faults import ScriptFault
from game.engine.rules.actions import Action
from game.engine.rules.match import IllegalAction, Match
from game.formats.problems import ContentError, Problems
from game.play.challenges.attempt import Attempt, Reading
from game.play.challenges.challenge import Challenge
from game.play.scenario import located, standing
from game.words import suggestion


def prove(challenge: Challenge, problems: Problems) -> None:
    try:
        attempt, recording = Attempt.begin(challenge)
        if _opens_well(attempt, recording.match, problems):
            _play_solution(attempt, recording.match, problems)
    except ContentError as error:
        problems.extend(error.problems)
    except ScriptFault as fault:
        message = f"a script failed while this was played: {fault}"
        problems.error(challenge.file.place("solution"), message)


def next_in_solution(challenge: Challenge, match: Match[Any], index: int) -> int:
    """A solution may list the presses that offer no choice, or leave them out."""
    solution = challenge.solution
    while index < len(solution) and _was_fixed(solution[index], match):
        index += 1
    return index


def _was_fixed(action: Action, match: Match[Any]) -> bool:
    return not vars(action) and (0 not in match.deciding() or bool(match.refusal(0, action)))


def _opens_well(attempt: Attempt, match: Match[Any], problems: Problems) -> bool:
    keys, nodes = standing(match), match.state.scene.nodes
    for condition in attempt.challenge.conditions:
        for key in condition.summary.keys() - keys:
            message = f'the summary has no "{key}"; {suggestion(key, keys)}'
            problems.error(condition.place("summary", key), message)
        for name, place in condition.targets:
            if isinstance(name, str) and name not in nodes:
                problems.error(place, f'there is no node "{name}"; {suggestion(name, nodes)}')
    if attempt.over and not problems.errors:
        ended, cause = ("won", attempt.goal.condition) if attempt.won else ("lost", attempt.broken)
        place = cause.place() if cause else attempt.challenge.file.place("setup")
        problems.error(place, f"it is {ended} before the player has decided anything; change this")
    return not problems.errors


def _play_solution(attempt: Attempt, match: Match[Any], problems: Problems) -> None:
    challenge, index, last = attempt.challenge, 0, 0
    file = challenge.file
    while (index := next_in_solution(challenge, match, index)) < len(challenge.solution):
        action, place = challenge.solution[index], file.place("solution", index)
        if attempt.lost:
            break
        if attempt.won:
            problems.warning(place, "the goal is reached before this action; leave it out")
            break
        with located(challenge.scenario, place):
            if not challenge.allows(action.verb):
                raise IllegalAction(f'"allow" does not list "{action.verb}"')
            attempt = attempt.play(match, action)
        index, last = index + 1, index
    place = file.place("solution", last)
    if attempt.lost:
        problems.error(place, f"the solution loses here; {_why_lost(attempt, match)}")
    elif not attempt.won:
        problems.error(place, f"the solution ends short of the goal; {_need(attempt.goal, match)}")
    else:
        for star in (reading for reading in attempt.extras if not reading.holds):
            message = f"the solution does not earn this star; {_need(star, match)}"
            problems.error(star.condition.place(), message)


def _why_lost(attempt: Attempt, match: Match[Any]) -> str:
    if attempt.broken:
        return f'it must keep to "{attempt.broken.say}", at line {attempt.broken.place().line}'
    end = "the match is over" if match.finished else "the player has nothing left to do"
    return f"{end}, and {_need(attempt.goal, match)}"


def _need(reading: Reading, match: Match[Any]) -> str:
    condition = reading.condition
    if condition.counts:
        what = "rounds" if condition.rounds else f'"{condition.event or condition.action}"'
        bound = f"at most {condition.most}" if reading.exceeded else f"at least {condition.least}"
        return f"the count of {what} is {len(reading.counted)}, but must be {bound}"
    if condition.node:
        node = match.state.scene.nodes.get(condition.node)
        at = node.at if node else None
        spot = [round(part) for part in at] if isinstance(at, tuple) else at
        found = "off the board" if at is None else f"at {spot}"
        return f'"{condition.node}" is {found}, but must be at {condition.at}'
    actual = {key: standing(match).get(key) for key in condition.summary}
    return f"the summary has {actual}, but must have {condition.summary}"
