"""Plays a lesson by its own solutions, with no window."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.engine.rules.actions import Action
from game.engine.rules.events import Event
from game.engine.rules.match import Match
from game.formats.problems import ContentError, Problems
from game.play.lessons.lesson import Lesson
from game.play.recording.recording import Recording
from game.play.scenario import located, staged
from game.play.seats import bot_action, bot_chance

RIVAL_LEVEL = "easy"
MOST_ACTIONS = 200


def opening(lesson: Lesson, number: int) -> Recording:
    """The match as this step's `setup` begins it, or else as the lesson does."""
    scenario, start = lesson.scenario, lesson.starts[number]
    return staged(replace(scenario, start=start, actions=[]) if start else scenario, RIVAL_LEVEL)


def rehearsed(lesson: Lesson, number: int) -> Recording:
    """The match as a step finds it when all before it were passed by their solutions."""
    first = max((n for n in range(number + 1) if lesson.starts[n]), default=0)
    recording = opening(lesson, first)
    for earlier in range(first, number):
        if lesson.file.steps[earlier].until:
            _play(lesson, earlier, recording.match, recording.act, ())
    return recording


def solves(lesson: Lesson, number: int, match: Match[Any], acted: Sequence[int] = ()) -> bool:
    """Whether the rest of a step's solution passes it, after these seats have acted in it."""
    trial = match.copy()
    return _play(lesson, number, trial, trial.act, acted)


def check_solutions(lesson: Lesson, problems: Problems) -> None:
    """Warns of the first step that its own solution does not pass."""
    for number, step in enumerate(lesson.file.steps):
        try:
            if step.until and step.solution:
                with located(lesson.scenario, step.place("solution")):
                    passed = solves(lesson, number, rehearsed(lesson, number).match)
                if not passed:
                    message = f'this does not lead to "{step.until.event}"; mend it, or "until"'
                    problems.warning(step.place("solution"), message)
                    return
        except ContentError as error:
            problems.extend(replace(problem, severity="warning") for problem in error.problems)
            return


def script_left(lesson: Lesson, number: int, seat: int, acted: Sequence[int]) -> list[Action]:
    script = (lesson.rivals if seat else lesson.solutions)[number]
    return script[sum(bool(other) == bool(seat) for other in acted) :]


def _play(
    lesson: Lesson,
    number: int,
    match: Match[Any],
    act: Callable[[int, Action], list[Event]],
    acted: Sequence[int],
) -> bool:
    step, acted = lesson.file.steps[number], list(acted)
    for _ in range(MOST_ACTIONS):
        if match.finished:
            break
        # As in the window, the rivals go first in a simultaneous choice.
        seat = min(match.deciding(), key=lambda seat: seat == 0)
        action = next(iter(script_left(lesson, number, seat, acted)), None)
        if action is None or match.refusal(seat, action):
            if seat == 0:
                break
            action = bot_action(match.copy(), seat, RIVAL_LEVEL, bot_chance(len(acted)))
        acted.append(seat)
        if outcome := step.outcome(event.to_json() for event in act(seat, action)):
            return outcome == "passed"
    return False
