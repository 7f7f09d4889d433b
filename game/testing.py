"""What every ruleset promises, as tests that a modder can run on their own.

`hairpin mods test TRACK` runs them all. With pytest:

    @pytest.mark.parametrize("promise", PROMISES)
    def test_contract(promise):
        promise(load_track("my-mod/first", "path/to/my-mod"))
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from game.content.frozen import freeze, thaw
from game.engine.faults import cause_of, fault_of
from game.engine.rules.actions import Action, read_action
from game.engine.rules.chance import Chance
from game.engine.rules.match import IllegalAction, Match, Start
from game.engine.rules.track import Track
from game.formats.problems import Problems
from game.mods.loading import Launch, load_mods
from game.play.host.secrecy import conceal
from game.play.recording.states import state_json
from game.play.seats import bot_action, bot_levels, fitting_counts
from game.play.simulation import play_bots
from game.rulesets import register_shipped

__all__ = ["PROMISES", "breach", "load_track"]
Promise = Callable[[Track], None]
PROMISES: list[Promise] = []


def load_track(track: str, *mods: str | Path) -> Track:
    """A track by id or path, with these mods' folders loaded. It trusts them, and runs them."""
    register_shipped()
    return load_mods(Launch(tuple(map(str, mods)), trust=True, names=(track,))).track(track)


def breach(promise: Promise, track: Track) -> str | None:
    """How the promise is broken on this track, or None if it is kept."""
    try:
        promise(track)
    except Exception as error:
        broken = isinstance(error, AssertionError) and error.args
        return str(fault_of(error) or (error if broken else cause_of(error)))
    return None


@dataclass(frozen=True)
class _Nonsense(Action):
    verb = "nonsense"


def _promise(promise: Promise) -> Promise:
    PROMISES.append(promise)
    return promise


def _expect(kept: object, otherwise: str) -> None:
    if not kept:
        raise AssertionError(otherwise)


def _about(track: Track, wanted: int) -> int:
    return min(fitting_counts(track), key=lambda count: abs(count - wanted))


def _random_play(
    track: Track, players: int, seed: int, steps: int = 150
) -> Iterator[tuple[Match[Any], int, Action]]:
    """Yields the match, a deciding seat and a random action, then takes that action."""
    start = Start(list(track.racers)[: _about(track, players)], seed)
    match, chance = track.ruleset.match.start(track, start)[0], Chance(seed)
    for _ in range(steps):
        if match.finished:
            return
        _expect(match.deciding(), "nobody is deciding, yet nobody has won")
        seat = chance.choice(match.deciding())
        _expect(match.legal_actions(seat), f"seat {seat} must decide, and has no legal action")
        action = match.random_action(seat, chance)
        yield match, seat, action
        match.act(seat, action)


@cache
def _adapter(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)


def _saved(match: Match[Any]) -> bytes:
    return _adapter(match.state.__class__).dump_json(match.state)


def _refused(match: Match[Any], seat: int, action: Action) -> bool:
    try:
        match.act(seat, action)
    except IllegalAction as refusal:
        return any(letter.isalpha() for letter in str(refusal))
    return False


@_promise
def random_play_never_sticks(track: Track) -> None:
    for players in fitting_counts(track):
        for match, seat, _ in _random_play(track, players, seed=players):
            for action in match.legal_actions(seat)[:5]:
                _expect(match.refusal(seat, action) is None, f"{action} is offered but refused")


@_promise
def a_seed_gives_one_game(track: Track) -> None:
    short = track.changed(round_limit=6)
    players = [*["normal"] * (_about(track, 2) - 1), "random"]
    first, again, other = (play_bots(short, players, seed) for seed in (1, 1, 2))
    _expect(first.events == again.events, "one seed gave two games; draw only from a Chance")
    _expect(first.events != other.events, "two seeds gave one game, though a seat plays at random")


@_promise
def an_illegal_action_is_refused_with_a_reason_and_changes_nothing(track: Track) -> None:
    earlier: dict[type, Action] = {}
    for match, seat, action in _random_play(track, 3, seed=3, steps=60):
        before = match.copy()
        attempts = [(seat, old) for old in earlier.values() if match.refusal(seat, old)]
        idle = {-1, *match.seats, len(match.seats) + 5} - set(match.deciding())
        attempts += [(seat, _Nonsense()), *((other, action) for other in idle)]
        for actor, attempt in attempts:
            _expect(_refused(match, actor, attempt), f"seat {actor} got away with {attempt}")
        _expect(match.state == before.state, "a refused action changed the state")
        earlier[type(action)] = action


def _known_to(match: Match[Any], viewer: int | None) -> list[Any]:
    """The states that the host shows to a seat or a spectator, and gives to the seat's bot."""
    shown = [conceal(match.copy(), viewer)]
    given = [] if viewer is None else [match.view(viewer, Chance(7))]
    return [state_json(each.state) for each in shown + given]


def _reordered(one: Any, other: Any, path: str = "state") -> Iterator[str]:
    """The lists that hold the same things in both, in another order."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one.keys() & other.keys():
            yield from _reordered(one[key], other[key], f"{path}.{key}")
    elif isinstance(one, list) and isinstance(other, list) and one != other:
        if sorted(map(repr, one)) == sorted(map(repr, other)):
            yield path
        for index, pair in enumerate(zip(one, other, strict=False)):
            yield from _reordered(*pair, f"{path}[{index}]")


def _expect_no_pile_to_show(ours: Match[Any], theirs: Match[Any]) -> None:
    """Two matches have told the same story so far. Only chance can have made them differ."""
    if ours.summary() != theirs.summary() or ours.state.scene != theirs.state.scene:
        return
    known = [(_known_to(ours, seat), _known_to(theirs, seat)) for seat in ours.seats]
    for index in range(2):
        # What one seat alone can see, such as its own hand, is no leak.
        piles = set.intersection(*({*_reordered(a[index], b[index])} for a, b in known))
        leak = f"every seat can see the order of {min(piles, default='')}"
        _expect(not piles, f"{leak}; shuffle it in hide_from, or tell it in an event")


@_promise
def a_view_leaks_no_future_dice(track: Track) -> None:
    for match, seat, action in _random_play(track, 2, seed=4, steps=30):
        twin = match.copy()
        twin.state.chance = Chance(12345, forced=[1])
        for viewer in (seat, None):
            alike = _known_to(match, viewer) == _known_to(twin, viewer)
            _expect(alike, "a seat's view depends on the dice to come")
        twin.state.chance, ours = Chance(12345), match.copy()
        if ours.act(seat, action) == twin.act(seat, action):
            _expect_no_pile_to_show(ours, twin)
    racers = list(track.racers)[: _about(track, 2)]
    starts = [Start(racers, seed, draw_lots=False) for seed in range(6)]
    begun = [track.ruleset.match.start(track, start) for start in starts]
    for (ours, told), (theirs, also_told) in combinations(begun, 2):
        if told == also_told and ours.starting_order() == theirs.starting_order():
            _expect_no_pile_to_show(ours, theirs)


@_promise
def a_view_leaks_no_choice_made_at_the_same_time(track: Track) -> None:
    for match, seat, action in _random_play(track, 3, seed=5, steps=30):
        rivals = set(match.deciding()) - {seat}
        for rival in (*rivals, None) if rivals else ():
            one, other = match.copy(), match.copy()
            one.act(seat, action)
            other.act(seat, match.legal_actions(seat)[0])
            who = "a spectator" if rival is None else f"seat {rival}"
            alike = _known_to(one, rival) == _known_to(other, rival)
            _expect(alike, f"{who} can tell what seat {seat} chose; wipe it in hide_from")


@_promise
def every_bot_plays_legally_and_leaves_the_match_alone(track: Track) -> None:
    for match, seat, _ in _random_play(track, 2, seed=6, steps=10):
        before = match.copy()
        for level in bot_levels(track.ruleset):
            reason = match.refusal(seat, bot_action(match, seat, level, Chance(1)))
            _expect(reason is None, f"the {level} bot's action was refused: {reason}")
        _expect(match.state == before.state, "a bot changed the match")


@_promise
def a_copy_shares_nothing_that_changes(track: Track) -> None:
    for match, seat, action in _random_play(track, 2, seed=7, steps=60):
        before = _saved(match)
        match.copy().act(seat, action)
        _expect(_saved(match) == before, f"{action} on a copy changed the original")


@_promise
def state_survives_json_and_plays_on_alike(track: Track) -> None:
    for match, seat, action in _random_play(track, 3, seed=8, steps=60):
        state = _adapter(match.state.__class__).validate_json(_saved(match))
        restored = type(match)(track, state)
        _expect(_saved(restored) == _saved(match), "the state came back changed; type its fields")
        alike = restored.act(seat, action) == match.copy().act(seat, action)
        _expect(alike, f"{action} went otherwise after a save; keep all that changes in the state")


@_promise
def the_track_survives_json(track: Track) -> None:
    frozen = freeze(track)
    _expect(freeze(thaw(json.loads(json.dumps(frozen)))) == frozen, "the track came back changed")


@_promise
def actions_events_and_summaries_are_json(track: Track) -> None:
    for match, seat, action in _random_play(track, 2, seed=9):
        read = read_action(
            json.loads(json.dumps(action.to_json())), track.ruleset.actions, Problems()
        )
        _expect(read == (None, action), f"{action} cannot be read back; list it under actions")
        events = [event.to_json() for event in match.copy().act(seat, action)]
        unlisted = {event["type"] for event in events} - track.event_kinds.keys()
        _expect(not (track.ruleset.events and unlisted), f"list {unlisted} under events")
        json.dumps([events, match.summary()], allow_nan=False)


@_promise
def a_finished_match_has_winners_first_and_takes_no_action(track: Track) -> None:
    match = play_bots(track, ["normal"] * _about(track, 2), seed=10).match
    _expect(match.finished, "normal bots did not finish within the round limit")
    _expect(not match.deciding(), "a seat is still deciding after the end")
    _expect(match.standings()[0] in match.state.winners, "the standings start with a loser")
    _expect(_refused(match, 0, _Nonsense()), "an action was taken after the end")
