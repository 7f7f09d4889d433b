"""A lesson: a scenario that a person plays, with a coach who talks them through it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.loader import Loader
from game.engine.actions import Action, read_action
from game.formats.model import Id, Model, Name
from game.formats.problems import Problems
from game.formats.scenarios import ScenarioFile
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.play.scenario import Scenario, read_scenario

LESSON_KEYS = ("kind", "steps", "order")


class LessonStep(Model):
    say: str
    """What the coach says. With no `until`, a Next button leads on."""
    until: Id | None = None
    """The type of the event that ends this step."""
    retry_on: list[Id] = Field(default_factory=list)
    """Event types that put the match back to the start of this step."""
    retry: str = ""
    """What the coach says then."""
    solution: list[Any] = Field(default_factory=list)
    """Actions that pass this step. The hint button offers them."""
    strict: bool = False
    """Whether any other action is refused."""
    rivals: list[Any] = Field(default_factory=list)
    """What the other seats do in this step. When these run out, bots decide."""
    point_at: str | None = None
    """The id of a control to draw the eye to, such as `card-4`."""


class LessonFile(ScenarioFile):
    """The person has seat 0. `actions` are played before the first step."""

    kind: Literal["lesson"] = "lesson"  # type: ignore[assignment]
    name: Name
    order: int = 100
    """Lessons with lower numbers come first."""
    steps: Annotated[list[LessonStep], Field(min_length=1, max_length=50)]


@dataclass(frozen=True)
class Lesson:
    file: LessonFile
    scenario: Scenario
    solutions: list[list[Action]]
    rivals: list[list[Action]]


def read_lesson(tree: Mapping, loader: Loader, problems: Problems) -> Lesson | None:
    """None if it has errors."""
    file = validate(LessonFile, tree, problems)
    scenario_keys = set(ScenarioFile.file_keys()) - set(LESSON_KEYS)
    scenario = read_scenario(tree.without(*(tree.keys() - scenario_keys)), loader, problems)
    if file is None or scenario is None:
        return None

    def actions(step: LessonStep, key: str) -> list[Action]:
        kinds = scenario.track.ruleset.actions
        found = (
            read_action(written, kinds, problems, step.place(key, index))
            for index, written in enumerate(getattr(step, key))
        )
        return [read[1] for read in found if read]

    solutions = [actions(step, "solution") for step in file.steps]
    rivals = [actions(step, "rivals") for step in file.steps]
    for step in file.steps:
        if step.strict and not step.solution:
            problems.error(step.place("strict"), 'nothing could be done; add a "solution"')
    return None if problems.errors else Lesson(file, scenario, solutions, rivals)
