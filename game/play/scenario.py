"""Plays a scripted match, and compares the result with what its file expects."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from game.content.documents import follow, open_document
from game.content.loader import UNNAMED, Loader
from game.engine.rules.actions import Action
from game.engine.rules.chance import ForcedDieError
from game.engine.rules.events import Event
from game.engine.rules.match import IllegalAction, Match, Start
from game.engine.rules.track import Track
from game.formats.kinds.scenarios import ScenarioFile
from game.formats.model import folded
from game.formats.problems import ContentError, Place, Problem, Problems
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.play.node_listing import nodes_json
from game.play.recording.recording import Recording
from game.play.scenario_actions import Written, check_bots, decided, read_actions, unless_refused
from game.play.seats import HUMAN, NoSuchPlayer, Seat, unfit_count
from game.words import suggestion


@dataclass(frozen=True)
class Scenario:
    file: ScenarioFile
    track: Track
    start: Start
    actions: list[Written]
    refusals: dict[int, str] = field(default_factory=dict)
    """By their index, the actions that must be refused, with part of the reason."""


@dataclass(frozen=True)
class Played:
    match: Match[Any]
    events: list[Event]
    differences: Problems

    def to_json(self) -> dict[str, Any]:
        return {
            "finished": self.match.finished,
            "winners": self.match.state.winners,
            "summary": to_jsonable_python(self.match.summary()),
            "events": [event.to_json() for event in self.events],
            "nodes": nodes_json(self.match.state.scene),
        }


def load_scenario(path: Path, loader: Loader, problems: Problems) -> Scenario:
    tree = open_document(path, "scenario", problems)
    scenario = None if tree is None else read_scenario(tree, loader, problems)
    if scenario is None:
        raise ContentError(problems)
    return scenario


def read_scenario(tree: Mapping, loader: Loader, problems: Problems) -> Scenario | None:
    """None if it has errors."""
    scenario = read_position(validate(ScenarioFile, tree, problems), tree, loader, problems)
    return None if problems.errors else scenario


def read_position(
    file: ScenarioFile | None, tree: Mapping, loader: Loader, problems: Problems
) -> Scenario | None:
    """The part that scenarios, lessons and challenges share. It may have errors."""
    found = follow(loader.library, tree, "track", problems)
    if found is None:
        return None
    written, path = found
    if path:
        written = loader.patched(written, path, problems)
    if file and file.options:
        changes = Mapping()
        changes.put("options", file.written("options"), file.place(), file.place("options"))
        written = merged(written, changes)
    track = loader.resolve(written, path, problems, Path(tree.place.file))
    if file is None or track is None:
        return None
    if file.kind != "scenario" and track.name == UNNAMED:
        track = replace(track, file=track.file.model_copy(update={"name": track.ruleset.name}))
    if file.laps and track.laps:
        track = replace(track, laps=file.laps)
    alone = file.may_be_solo and file.players == 1
    if not alone and (reason := unfit_count(track, file.players)):
        problems.error(file.place("players"), reason)
    setup = validate(track.ruleset.setup, file.written("setup"), problems)
    if track.ruleset.check_setup and setup is not None and not problems.errors:
        track.ruleset.check_setup(track, setup, file.players, problems)
    start = Start(_racers(file, track, problems), file.seed, setup, file.dice, draw_lots=False)
    items = [(item, file.place("actions", index)) for index, item in enumerate(file.actions)]
    actions, refusals = read_actions(items, track.ruleset, problems)
    if not loader.code.held_back():
        check_bots(actions, track.ruleset, problems)
    return Scenario(file, track, start, actions, refusals)


def _racers(file: ScenarioFile, track: Track, problems: Problems) -> list[str]:
    for index, racer in enumerate(file.racers):
        place = file.place("racers", index)
        if racer not in track.racers:
            problems.error(place, f'unknown racer "{racer}"; {suggestion(racer, track.racers)}')
        elif racer in file.racers[:index]:
            problems.error(place, f'"{racer}" is in two seats; choose another racer')
    return [*file.racers, *(r for r in track.racers if r not in file.racers)][: file.players]


def play_scenario(scenario: Scenario) -> Played:
    """Raises `ContentError` at an illegal action, unless that is expected."""
    scenario.track.require_trust()
    with located(scenario, scenario.file.place()):
        match, events = scenario.track.ruleset.match.start(scenario.track, scenario.start)
    surprises = _play_actions(scenario, match, lambda *move: events.extend(match.act(*move)))
    surprises.extend(_differences(scenario, match))
    return Played(match, events, surprises)


def staged(scenario: Scenario, rivals: str) -> Recording:
    """The position for a person in seat 0 to take over. `rivals` is the other seats' player."""
    track = scenario.track
    seats = [
        Seat(rivals if seat else HUMAN, racer, track.racers[racer])
        for seat, racer in enumerate(scenario.start.racers)
    ]
    with located(scenario, scenario.file.place()):
        recording = Recording.begin(track, seats, scenario.start)
    _play_actions(scenario, recording.match, recording.act)
    return recording


def _play_actions(
    scenario: Scenario, match: Match[Any], act: Callable[[int, Action], object]
) -> Problems:
    """Returns the refusals that did not come as expected."""
    surprises = Problems()
    for index, (named, action, place) in enumerate(scenario.actions):
        seat = next(iter(match.deciding()), 0) if named is None else named
        with located(scenario, place):
            if index not in scenario.refusals:
                act(seat, decided(match, seat, action, scenario.start.seed + index))
            elif surprise := unless_refused(match, seat, action, scenario.refusals[index]):
                surprises.error(place, surprise)
    return surprises


@contextmanager
def located(scenario: Scenario, place: Place) -> Iterator[None]:
    """Turns what a written action can get wrong into a `ContentError` at its place."""
    try:
        yield
    except IllegalAction as refusal:
        raise ContentError([Problem(place, "error", f"illegal action: {refusal}")]) from None
    except NoSuchPlayer as error:
        raise ContentError(
            [Problem(place, "error", f"{error} (a mod's bot needs your trust)")]
        ) from None
    except ForcedDieError as error:
        raise ContentError([Problem(scenario.file.place("dice"), "error", str(error))]) from None


def standing(match: Match[Any]) -> dict[str, Any]:
    """All that a file may expect of a match, as JSON."""
    result = {"finished": match.finished, "winners": match.state.winners, **match.summary()}
    return dict(to_jsonable_python(result))


def _differences(scenario: Scenario, match: Match[Any]) -> Problems:
    differences = Problems()
    actual = standing(match)
    for key, expected in scenario.file.expect.items():
        place = scenario.file.place("expect", key)
        if key not in actual:
            differences.error(place, f'the summary has no "{key}"; {suggestion(key, actual)}')
        elif not agree(expected, actual[key], scenario.track.ruleset.tolerances.get(key, 0)):
            both = f"{json.dumps(expected)}, but it is {json.dumps(actual[key])}"
            differences.error(place, f"expected {key} to be {both}")
    return differences


def agree(expected: Any, actual: Any, tolerance: float) -> bool:
    """A mapping needs to name only the keys that matter; an empty one expects an empty one."""
    if isinstance(expected, dict) and isinstance(actual, dict) and expected:
        found = {folded(key): value for key, value in actual.items()}
        return all(agree(v, found.get(folded(k)), tolerance) for k, v in expected.items())
    if isinstance(expected, list) and isinstance(actual, list):
        pairs = zip(expected, actual, strict=False)
        return len(expected) == len(actual) and all(agree(e, a, tolerance) for e, a in pairs)
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        return abs(expected - actual) <= tolerance
    if isinstance(expected, str) and isinstance(actual, bool | int | float):
        return bool(folded(expected) == json.dumps(actual))
    return bool(folded(expected) == folded(actual))
