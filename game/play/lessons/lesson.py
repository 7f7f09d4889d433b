"""A lesson: a scenario that a person plays, with a coach who talks them through it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.library import real
from game.content.loader import Loader
from game.engine.rules.actions import Action
from game.engine.rules.match import Start
from game.engine.rules.track import Track
from game.formats.kinds.scenarios import ScenarioFile
from game.formats.kinds.tokens import Untyped
from game.formats.model import Id, Model, Name, Value
from game.formats.problems import Problems
from game.formats.tree import NOWHERE, Mapping
from game.formats.validation import validate
from game.play.conditions import EventSign
from game.play.scenario import Scenario, read_position
from game.play.scenario_actions import check_verb, read_script
from game.words import suggestion

Outcome = Literal["passed", "missed"]


class LessonStep(Model):
    say: str
    """What the coach says. With no `until`, a Next button leads on."""
    until: EventSign | None = None
    """The event that ends this step: the type of one of the player's, or a pattern."""
    retry_on: list[EventSign] = Field(default_factory=list)
    """Events that put the match back to the start of this step."""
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
        if self.until and any(map(self.until.fits, events)):
            return "passed"
        ended = any(event["type"] == "match_won" for event in events)
        failed = any(sign.fits(event) for sign in self.retry_on for event in events)
        return "missed" if ended or failed else None


class LessonFile(ScenarioFile):
    """The person has seat 0. `actions` are played before the first step."""

    may_be_solo = True

    kind: Literal["lesson"] = "lesson"  # type: ignore[assignment]
    name: Name
    order: int = 100
    """Lessons with lower numbers come first."""
    then: Name | None = None
    """The track that "Play it now" opens, by id or path. By default, the first of its game."""
    image: Id | None = None
    """The id of its picture in the list. By default, a racer's portrait."""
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
    scenario = read_position(file, tree, loader, problems)
    if file is None or scenario is None:
        return None
    track = scenario.track

    def actions(step: LessonStep, key: str) -> list[Action]:
        return read_script(getattr(step, key), partial(step.place, key), track.ruleset, problems)

    solutions = [actions(step, "solution") for step in file.steps]
    rivals = [actions(step, "rivals") for step in file.steps]
    starts = [_fresh_start(step, scenario, problems) for step in file.steps]
    for step in file.steps:
        _check_step(step, track, problems)
    if file.image and not loader.library.picture(file.image):
        hint = suggestion(file.image, loader.library.files("art"))
        problems.error(file.place("image"), f'unknown image "{file.image}"; {hint}')
    if file.then and not _then(file, loader):
        hint = suggestion(file.then, loader.library.files("tracks"))
        problems.error(file.place("then"), f'unknown track "{file.then}"; {hint}')
    return None if problems.errors else Lesson(file, scenario, solutions, rivals, starts)


def track_after(lesson: Lesson, loader: Loader) -> Track | None:
    """The track on which to try out what was learnt."""
    if path := _then(lesson.file, loader):
        return loader.entry(path).track
    tracks = (entry.track for entry in loader.entries())
    alike = (it for it in tracks if it and it.ruleset.id == lesson.scenario.track.ruleset.id)
    return min(alike, key=lambda track: track.file.order, default=None)


def _then(file: LessonFile, loader: Loader) -> Path | None:
    beside = real(Path(file.place().file)).parent
    return loader.library.find("tracks", file.then, beside) if file.then else None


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


def _check_step(step: LessonStep, track: Track, problems: Problems) -> None:
    for key in ("strict", "allow"):
        if getattr(step, key) and not step.solution:
            problems.error(step.place(key), 'the coach could not say what to do; add a "solution"')
    for index, verb in enumerate(step.allow):
        check_verb(verb, step.place("allow", index), track.ruleset, problems)
    for sign in (step.until, *step.retry_on):
        if sign and sign.place() != NOWHERE:  # a bare type may be one that a script adds later
            sign.check(track, problems)
