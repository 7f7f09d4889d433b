"""What every registered ruleset promises."""

import json
from dataclasses import dataclass

import pytest
from pydantic import TypeAdapter

from game.api import Action, Chance, IllegalAction, Problems
from game.engine.actions import read_action
from game.engine.ruleset import RULESETS
from game.play.seats import bot_action, bot_levels
from game.play.simulation import play_bots
from tests.support import new_match, shipped_ids, shipped_track

STEPS = 150


@dataclass(frozen=True)
class Nonsense(Action):
    verb = "nonsense"


@pytest.fixture(params=sorted(RULESETS))
def track(request):
    tracks = map(shipped_track, shipped_ids())
    return next(track for track in tracks if track.ruleset.id == request.param)


def random_play(track, players, seed, steps=STEPS):
    """Yields the match, a deciding seat and a random action, then takes that action."""
    match, chance = new_match(track, players, seed), Chance(seed)
    for _ in range(steps):
        if match.finished:
            return
        seat = chance.choice(match.deciding())
        action = match.random_action(seat, chance)
        yield match, seat, action
        match.act(seat, action)


def saved(match):
    return TypeAdapter(type(match.state)).dump_json(match.state)


def test_random_play_never_sticks(track):
    for players in track.players:
        for match, seat, _ in random_play(track, players, seed=players):
            offered = match.legal_actions(seat)
            assert offered
            assert [match.refusal(seat, action) for action in offered[:5]] == [None] * len(
                offered[:5]
            )


def test_a_seed_gives_one_game(track):
    short = track.changed(round_limit=6)
    first, again, other = (play_bots(short, ["normal", "random"], seed) for seed in (1, 1, 2))
    assert first.events == again.events
    assert first.events != other.events


def test_an_illegal_action_is_refused_with_a_reason_and_changes_nothing(track):
    earlier = {type(Nonsense()): Nonsense()}
    for match, seat, action in random_play(track, 3, seed=3, steps=60):
        before = match.copy()
        attempts = [(seat, old) for old in earlier.values() if match.refusal(seat, old)]
        attempts += [
            (other, action) for other in (-1, *match.seats, 9) if other not in match.deciding()
        ]
        assert (seat, Nonsense()) in attempts
        for attempt in attempts:
            with pytest.raises(IllegalAction, match=r"\w"):
                match.act(*attempt)
        assert match.state == before.state
        earlier[type(action)] = action


def test_a_view_leaks_no_future_dice(track):
    for match, seat, _ in random_play(track, 2, seed=4, steps=30):
        twin = match.copy()
        twin.state.chance = Chance(12345, forced=[1])
        assert match.view(seat, Chance(7)).state == twin.view(seat, Chance(7)).state


def test_a_view_leaks_no_choice_made_at_the_same_time(track):
    for match, seat, action in random_play(track, 3, seed=5, steps=30):
        for rival in set(match.deciding()) - {seat}:
            one, other = match.copy(), match.copy()
            one.act(seat, action)
            other.act(seat, match.legal_actions(seat)[0])
            assert one.view(rival, Chance(7)).state == other.view(rival, Chance(7)).state


def test_every_bot_plays_legally_and_leaves_the_match_alone(track):
    for match, seat, _ in random_play(track, 2, seed=6, steps=10):
        before = match.copy()
        for level in bot_levels(track.ruleset):
            assert match.refusal(seat, bot_action(match, seat, level, Chance(1))) is None
        assert match.state == before.state


def test_a_copy_shares_nothing_that_changes(track):
    for match, seat, action in random_play(track, 2, seed=7, steps=60):
        before = saved(match)
        match.copy().act(seat, action)
        assert saved(match) == before


def test_state_survives_json_and_plays_on_alike(track):
    for match, seat, action in random_play(track, 3, seed=8, steps=60):
        state = TypeAdapter(type(match.state)).validate_json(saved(match))
        restored = type(match)(track, state)
        assert saved(restored) == saved(match)
        assert restored.act(seat, action) == match.copy().act(seat, action)


def test_actions_events_and_summaries_are_json(track):
    for match, seat, action in random_play(track, 2, seed=9):
        written = json.loads(json.dumps(action.to_json()))
        assert read_action(written, track.ruleset.actions, Problems()) == (None, action)
        events = [event.to_json() for event in match.copy().act(seat, action)]
        assert json.dumps([events, match.summary()], allow_nan=False)


def test_a_finished_match_has_winners_first_and_takes_no_action(track):
    match = play_bots(track, ["normal", "normal"], seed=10).match
    assert match.finished
    assert not match.deciding()
    assert match.standings()[0] in match.state.winners
    with pytest.raises(IllegalAction, match="over"):
        match.act(0, Nonsense())
