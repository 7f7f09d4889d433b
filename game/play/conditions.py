"""What a challenge or a lesson asks for, in terms that every ruleset has."""

import math
from collections.abc import Iterable
from dataclasses import fields
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from game.engine.rules.match import Match
from game.engine.rules.track import Track
from game.formats.model import Id, Model, Value, folded
from game.formats.problems import Place, Problems
from game.play.scenario import agree, standing
from game.play.scenario_actions import check_verb
from game.words import listed, suggestion

Count = Annotated[int, Field(ge=0, le=9999)]
MEASURES = ("event", "action", "rounds", "summary", "node")
# For each key that only says more of a measure, those that it suits.
_GOES_WITH = {
    **dict.fromkeys(("where", "seat", "different"), ("event",)),
    **dict.fromkeys(("at_least", "at_most"), ("event", "action")),
    **dict.fromkeys(("at", "within"), ("node",)),
}


class EventPattern(Model):
    event: Id | None = None
    """The type of an event."""
    where: dict[Id, Value] = Field(default_factory=dict)
    """What its fields must hold. `*` stands for any letters, and `{one_of: [...]}` for a choice."""
    seat: Annotated[Count | Literal["any"], BeforeValidator(folded)] = 0
    """Whose event it must be, if it names a seat or winners. The player has seat 0."""

    def fits(self, event: dict[str, Any]) -> bool:
        """The event is JSON."""
        if event["type"] != self.event:
            return False
        owners = [event["seat"]] if "seat" in event else event.get("winners", [self.seat])
        return self.seat in ("any", *owners) and _fits(self.where, event)

    def check(self, track: Track, problems: Problems) -> None:
        self._check_fields({key: ("where", key) for key in self.where}, track, problems)

    def _check_fields(
        self, names: dict[str, tuple[str, ...]], track: Track, problems: Problems
    ) -> None:
        kinds = track.event_kinds
        if self.event is None:
            problems.error(self.place(), '"event" is missing; name the type of an event')
        elif self.event in kinds:
            known = [field.name for field in fields(kinds[self.event])]
            for name in names.keys() - known:
                message = f'"{self.event}" has no "{name}"; {suggestion(name, known)}'
                problems.error(self.place(*names[name]), message)
        elif not track.waiting:
            message = f'unknown event "{self.event}"; {suggestion(self.event, kinds)}'
            problems.error(self.place("event"), message)


def _as_pattern(written: Any) -> Any:
    return {"event": written} if isinstance(written, str) else written


EventSign = Annotated[
    EventPattern, BeforeValidator(_as_pattern, json_schema_input_type=Id | EventPattern)
]
"""A pattern, or just its `event`."""


class Condition(EventPattern):
    """It has one of `event`, `action`, `rounds`, `summary` and `node`."""

    say: Annotated[str, Field(min_length=1, max_length=200)]
    """What the player reads."""
    different: Id | None = None
    """A field of the event. Events that agree in it count once."""
    action: Id | None = None
    """Counts the player's actions with this verb."""
    at_least: Count | None = None
    """The count that is needed. Without `at_most`, it is 1."""
    at_most: Count | None = None
    """The count that must not be passed."""
    rounds: Annotated[int, Field(ge=1, le=9999)] | None = None
    """The player may act in at most so many rounds."""
    summary: dict[Id, Value] = Field(default_factory=dict)
    """How the match must stand, like a scenario's `expect`."""
    node: Id | None = None
    """The name of a node, such as a car, that must stand `at` a position."""
    at: Value = None
    """A position, as the map's layout writes it."""
    within: Annotated[float, Field(ge=0, le=10_000)] = 0
    """How many millimetres the node's middle may be from there."""
    mark: list[Value] = Field(default_factory=list)
    """Further nodes' names and positions to mark on the board."""

    @property
    def counts(self) -> bool:
        return bool(self.event or self.action or self.rounds)

    @property
    def most(self) -> int | None:
        return self.rounds or self.at_most

    @property
    def least(self) -> int:
        return int(self.most is None) if self.at_least is None else self.at_least

    @property
    def targets(self) -> list[tuple[Any, Place]]:
        """The nodes' names and the positions that it mentions, and where it does."""
        marks = [(item, self.place("mark", index)) for index, item in enumerate(self.mark)]
        own = [(self.node, self.place("node")), (self.at, self.place("at"))]
        return [(item, place) for item, place in (*own, *marks) if item is not None]

    def names(self, node: str) -> bool:
        """Whether it counts this node's events in particular."""
        return "node" in self.where and _fits(self.where["node"], node)

    def tally(
        self, before: tuple[Any, ...], verb: str | None, round: int, events: Iterable[Any]
    ) -> tuple[Any, ...]:
        """What has been counted after one more step. `verb` is None if a rival acted."""
        if self.event:
            found = [str(e.get(self.different or "node")) for e in events if self.fits(e)]
        else:
            found = [str(round)] if verb and (self.rounds or verb == self.action) else []
        once = self.different or self.rounds
        return tuple(dict.fromkeys([*before, *found]) if once else [*before, *found])

    def holds(self, count: int, match: Match[Any]) -> bool:
        if self.counts:
            return count >= self.least and (self.most is None or count <= self.most)
        if self.node:
            node, layout = match.state.scene.nodes.get(self.node), match.track.layout
            if node is None or node.at is None:
                return False
            return math.dist(layout.point(node.at), layout.point(position(self.at))) <= self.within
        actual, tolerances = standing(match), match.track.ruleset.tolerances
        return all(agree(v, actual.get(k), tolerances.get(k, 0)) for k, v in self.summary.items())

    def check(self, track: Track, problems: Problems) -> None:
        measures = [key for key in MEASURES if getattr(self, key)]
        if len(measures) != 1:
            found = f"this has {listed(measures)}" if measures else "this asks for nothing"
            problems.error(self.place(), f"{found}; give it one of {listed(MEASURES, 'or')}")
            return
        for key, suited in _GOES_WITH.items():
            if key in self.model_fields_set and measures[0] not in suited:
                message = f'"{key}" does nothing here; it goes with {listed(suited, "or")}'
                problems.error(self.place(key), message)
        if self.most is not None and self.least > self.most:
            problems.error(self.place("at_least"), 'no count fits; make it "at_most" or less')
        if self.event:
            names: dict[str, tuple[str, ...]] = {key: ("where", key) for key in self.where}
            more = {self.different: ("different",)} if self.different else {}
            self._check_fields(names | more, track, problems)
        if self.action:
            check_verb(self.action, self.place("action"), track.ruleset, problems)
        if self.node and self.at is None:
            problems.error(self.place("node"), 'where must it stand? add "at"')
        if isinstance(self.at, str):
            problems.error(self.place("at"), 'this is no position; write it like a token\'s "at"')
        for at, place in self.targets:
            if not isinstance(at, str) and (fault := _no_position(at, track)):
                problems.error(place, fault)


def position(written: Any) -> Any:
    return tuple(written) if isinstance(written, list) else written


def _no_position(at: Any, track: Track) -> str | None:
    layout = track.layout
    try:
        typed = layout.position_model(at=at).at
    except ValueError:
        typed = None
    if typed != position(at):
        return f'this is no position on a {layout.name} map; write it like a token\'s "at"'
    fault: str | None = layout.off_board(typed)
    return fault


def _fits(wanted: Any, actual: Any) -> bool:
    """A single value fits a list that holds it."""
    if isinstance(wanted, dict) and isinstance(choices := wanted.get("one_of"), list):
        return any(_fits(choice, actual) for choice in choices)
    if isinstance(actual, list | tuple):
        if isinstance(wanted, list):
            return len(wanted) == len(actual) and all(map(_fits, wanted, actual))
        return any(_fits(wanted, item) for item in actual)
    if isinstance(wanted, dict) and isinstance(actual, dict):
        return all(_fits(value, actual.get(key)) for key, value in wanted.items())
    if isinstance(wanted, str) and isinstance(actual, str):
        return fnmatchcase(folded(actual), folded(wanted))
    return agree(wanted, actual, 0)
