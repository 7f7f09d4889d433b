"""A challenge: a position, a goal, and up to three stars."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.loader import Loader
from game.engine.rules.actions import Action
from game.engine.rules.track import Track
from game.formats.kinds.scenarios import ScenarioFile
from game.formats.model import Id, Name
from game.formats.problems import Problems
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.play.conditions import Condition
from game.play.scenario import Scenario, read_position
from game.play.scenario_actions import check_verb, read_script
from game.words import ENGLISH, speaking, tr

USUAL_ORDER = 100


def _winning() -> Condition:
    with speaking(ENGLISH):  # a canvas translates it, like any text from a file
        return Condition(say=str(tr("Win the game")), event="match_won")


class ChallengeFile(ScenarioFile):
    """The person has seat 0. `actions` are played before they take over."""

    may_be_solo = True

    kind: Literal["challenge"] = "challenge"  # type: ignore[assignment]
    name: Name
    players: Annotated[int, Field(ge=1)] = 1
    """The person and the rivals. Any game can be played alone."""
    order: int = USUAL_ORDER
    """Among a game's challenges, those with lower numbers come first."""
    goal: Condition = Field(default_factory=_winning)
    """Reaching it ends the challenge, and earns the first star. By default, to win."""
    limits: Annotated[list[Condition], Field(max_length=4)] = Field(default_factory=list)
    """The challenge is lost as soon as one of these does not hold."""
    stars: Annotated[list[Condition], Field(max_length=2)] = Field(default_factory=list)
    """Each earns a further star, if it holds when the goal is reached."""
    allow: list[Id] = Field(default_factory=list)
    """If any are given, the person's actions with other verbs are refused."""
    rivals: list[Any] = Field(default_factory=list)
    """For each rival, a list of actions, which it goes through again and again."""
    show: list[Literal["dice", "rivals"]] = Field(default_factory=list)
    """What is laid open above the board: the forced dice to come, and the rivals' next actions."""
    solution: Annotated[list[Any], Field(min_length=1, max_length=500)]
    """The person's actions for every star. `check` plays them, and so does "Show me"."""


@dataclass(frozen=True)
class Challenge:
    file: ChallengeFile
    scenario: Scenario
    solution: list[Action]
    plans: list[list[Action]]
    """For each seat after the first."""

    @property
    def track(self) -> Track:
        return self.scenario.track

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return (self.file.goal, *self.file.limits, *self.file.stars)

    @property
    def most_stars(self) -> int:
        return 1 + len(self.file.stars)

    def allows(self, verb: str) -> bool:
        """A script's question can always be answered."""
        return not self.file.allow or verb in (*self.file.allow, "answer")


def read_challenge(tree: Mapping, loader: Loader, problems: Problems) -> Challenge | None:
    """None if it has errors. Its solution is not played: see `prove`."""
    file = validate(ChallengeFile, tree, problems)
    scenario = read_position(file, tree, loader, problems)
    if file is None or scenario is None:
        return None
    track = scenario.track
    solution = read_script(file.solution, partial(file.place, "solution"), track.ruleset, problems)
    challenge = Challenge(file, scenario, solution, _plans(file, track, problems))
    for condition in challenge.conditions:
        condition.check(track, problems)
    for limit in file.limits:
        if (limit.event or limit.action) and limit.least:
            message = 'this would be broken from the start; give a limit only "at_most"'
            problems.error(limit.place(), message)
    for index, verb in enumerate(file.allow):
        check_verb(verb, file.place("allow", index), track.ruleset, problems)
    for index, key in enumerate(file.show):
        if not getattr(file, key):
            problems.error(file.place("show", index), f'there are none to show; add "{key}"')
    if file.expect:
        problems.error(file.place("expect"), 'a challenge expects nothing; give it a "goal"')
    return None if problems.errors else challenge


def _plans(file: ChallengeFile, track: Track, problems: Problems) -> list[list[Action]]:
    """One rival's list needs no list around it."""
    nested = all(isinstance(item, list) for item in file.rivals)
    lists = {(n,): item for n, item in enumerate(file.rivals)} if nested else {(): file.rivals}
    if len(lists) >= file.players:
        message = f'there are too few seats for these; write "players: {len(lists) + 1}"'
        problems.error(file.place("rivals"), message)
    plans = [
        read_script(written, partial(file.place, "rivals", *path), track.ruleset, problems)
        for path, written in lists.items()
    ]
    return plans + [[] for _ in range(file.players - 1 - len(plans))]
