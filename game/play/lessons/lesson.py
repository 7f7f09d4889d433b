"""A lesson: a scenario that a person plays, with a coach who talks them through it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.loader import Loader
from game.engine.rules.actions import Action, read_action
from game.engine.rules.match import Start
from game.formats.model import Id, Model, Name, Value
from game.formats.problems import Problems
from game.formats.scenarios import ScenarioFile
from game.formats.tokens import Untyped
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.play.scenario import Scenario, read_scenario
from game.words import suggestion

LESSON_KEYS = ("kind", "steps", "order")
Outcome = Literal["passed", "missed"]


class LessonStep(Model):
    say: str
    """What the coach says. With no `until`, a Next button leads on."""
    until: Id | None = None
    """The type of the event that ends this step. Other seats' events do not count."""
    retry_on: list[Id] = Field(default_factory=list)
    """Event types that put the match back to the start of this step."""
    retry: str = ""
    """What the coach says then."""
    solution: list[Any] = Field(default_factory=list)
    """Actions that pass this step. The hint button offers them."""
    strict: bool = False
    """Whether any other action is refused."""
    allow: list[Id] = Field(default_factory=list)
    """If any are given, actions with other verbs are refused."""
    rivals: list[Any] = Field(default_factory=list)
    """What the other seats do in this step. When these run out, bots decide."""
    point_at: str | None = None
    """The id of a control to draw the eye to, such as `card-4`."""
    setup: Untyped | None = None
    """Starts the match afresh for this step, like a scenario's `setup`."""
    dice: list[Value] = Field(default_factory=list)
    """With `setup`: the forced results from here on."""

    def outcome(self, events: Iterable[dict[str, Any]]) -> Outcome | None:
        """What these events, as JSON, make of the step. None while it goes on."""
        events = list(events)
        own = {e["type"] for e in events if e.get("seat", 0) == 0 and 0 in e.get("winners", [0])}
        if self.until in own:
            return "passed"
        ended = any(event["type"] == "match_won" for event in events)
        return "missed" if ended or own & set(self.retry_on) else None


class LessonFile(ScenarioFile):
    """The person has seat 0. `actions` are played before the first step."""

    kind: Literal["lesson"] = "lesson"  # type: ignore[assignment]
    name: Name
    order: int = 100
    """Lessons with lower numbers come first."""
    steps: Annotated[list[LessonStep], Field(min_length=1, max_length=50)]


@dataclass(frozen=True)
class Lesson:
    """Each list has an item for each step."""

    file: LessonFile
    scenario: Scenario
    solutions: list[list[Action]]
    rivals: list[list[Action]]
    starts: list[Start | None]


def read_lesson(tree: Mapping, loader: Loader, problems: Problems) -> Lesson | None:
    """None if it has errors."""
    file = validate(LessonFile, tree, problems)
    scenario_keys = set(ScenarioFile.file_keys()) - set(LESSON_KEYS)
    scenario = read_scenario(tree.without(*(tree.keys() - scenario_keys)), loader, problems)
    if file is None or scenario is None:
        return None
    kinds = scenario.track.ruleset.actions

    def actions(step: LessonStep, key: str) -> list[Action]:
        found = (
            read_action(written, kinds, problems, step.place(key, index))
            for index, written in enumerate(getattr(step, key))
        )
        return [read[1] for read in found if read]

    solutions = [actions(step, "solution") for step in file.steps]
    rivals = [actions(step, "rivals") for step in file.steps]
    starts = [_fresh_start(step, scenario, problems) for step in file.steps]
    for step in file.steps:
        _check_limits(step, [kind.verb for kind in kinds], problems)
    return None if problems.errors else Lesson(file, scenario, solutions, rivals, starts)


def _fresh_start(step: LessonStep, scenario: Scenario, problems: Problems) -> Start | None:
    if step.setup is None:
        if step.dice:
            problems.error(step.place("dice"), 'these would never be thrown; add a "setup"')
        return None
    track = scenario.track
    setup = validate(track.ruleset.setup, step.written("setup"), problems)
    if track.ruleset.check_setup and setup is not None and not problems.errors:
        track.ruleset.check_setup(track, setup, scenario.file.players, problems)
    return replace(scenario.start, setup=setup, dice=step.dice)


def _check_limits(step: LessonStep, verbs: list[str], problems: Problems) -> None:
    for key in ("strict", "allow"):
        if getattr(step, key) and not step.solution:
            problems.error(step.place(key), 'the coach could not say what to do; add a "solution"')
    for index, verb in enumerate(step.allow):
        if verb not in verbs:
            message = f'unknown action "{verb}"; {suggestion(verb, verbs)}'
            problems.error(step.place("allow", index), message)
