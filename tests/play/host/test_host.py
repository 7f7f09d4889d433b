from concurrent.futures import Future

import pytest

from game.api import Chance, IllegalAction, Start
from game.play.host.host import Host
from game.play.recording.recording import Recording
from game.play.recording.states import state_json
from game.play.seats import seat_players
from game.rulesets.grand_prix.actions import Play
from game.view.client import Client
from game.words import Language, speaking
from tests.support import SHIPPED_RULESETS, first_track_of


def hosted(ruleset, players, seed=1, **more):
    track = first_track_of(ruleset)
    seats = seat_players(track, players)
    start = Start([seat.racer_id for seat in seats], seed, draw_lots=False)
    return Host(Recording.begin(track, seats, start), **more)


def all_sent(host, viewer):
    """Every update, as plain values."""
    updates = map(host.feed(viewer).update, range(host.moment))
    return [
        (u.seat, state_json(u.match.state), [(e, m and state_json(m.state)) for e, m in u.events])
        for u in updates
    ]


def settle(client):
    while client.update(10):
        pass
    return client


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_bots_play_a_whole_match_with_no_window_and_a_spectator_follows(ruleset):
    host = hosted(ruleset, ["easy", "easy"])
    while not host.finished:
        assert host.run_bot()
    assert host.feed(None).match_at(host.moment).summary() == host.recording.match.summary()


def test_seats_choose_in_any_order_and_only_its_owner_sees_a_card():
    one, other = (hosted("grand-prix", ["human"] * 3) for _ in range(2))
    one.act(2, Play(1))
    other.act(2, Play(6))
    for viewer in (0, 1, None):
        assert all_sent(one, viewer) == all_sent(other, viewer)
        assert one.feed(viewer).match_at(one.moment).deciding() == (0, 1)
    assert other.feed(2).match_at(other.moment).state.chosen == [None, None, 6]


@pytest.mark.parametrize("ruleset", ["joyride", "crash-cup-race", "rumble-rage"])
def test_no_viewer_learns_the_seed_or_the_order_of_a_pile(ruleset):
    one, other = (hosted(ruleset, ["human"] * 2, seed) for seed in (1, 2))
    for host in (one, other) if ruleset != "rumble-rage" else ():
        host.act(0, host.recording.match.legal_actions(0)[0])
    assert one.recording.match.state != other.recording.match.state
    assert all(all_sent(one, viewer) == all_sent(other, viewer) for viewer in (0, 1, None))


def test_an_event_tells_each_viewer_only_its_share(monkeypatch):
    host = hosted("grand-prix", ["human"] * 2)
    host.act(0, Play(1))
    [(event, _)] = host.feed(0).update(1).events
    monkeypatch.setattr(type(event), "told_to", lambda e, seat: e if seat == e.seat else None)
    assert [len(host.feed(viewer).update(1).events) for viewer in (0, 1, None)] == [1, 0, 0]


def test_two_clients_follow_one_host_through_actions_and_an_undo():
    host = hosted("grand-prix", ["human"] * 2)
    first, second = (settle(Client(host, [seat])) for seat in (0, 1))
    assert (first.view.acting, second.view.acting) == (0, 1)
    second.submit(Play(4))
    assert settle(Client(host, [0])).view.match.state.chosen == [None, 0]
    assert first.view.acting == 0
    second.rewind(1)
    assert settle(first).view.match.state.chosen == [None, None]


def test_a_refusal_is_in_the_callers_language_and_changes_nothing():
    host = hosted("grand-prix", ["human"] * 2)
    before = all_sent(host, 0)
    spoken = Language({"Card {card} is not in this hand, which holds {hand}.": "Keine {card}."})
    with speaking(spoken), pytest.raises(IllegalAction, match="Keine 9"):
        host.act(0, Play(9))
    assert all_sent(host, 0) == before


def test_a_thought_outlives_another_seats_choice_but_not_an_undo():
    asked = []
    host = hosted(
        "grand-prix",
        ["human", "human", "hard"],
        thinker=lambda *question: asked.append(Future()) or asked[-1],
    )
    assert not host.run_bot()
    host.act(0, Play(1))
    assert not asked[0].cancelled()
    host.rewind(1)
    assert asked[0].cancelled()


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_every_recorded_moment_is_the_state_as_it_was(ruleset):
    host, chance = hosted(ruleset, ["human"] * 2), Chance(5)
    states = [state_json(host.recording.match.state)]
    while len(states) < 150 and not host.finished:
        seat = host.deciding[0]
        host.act(seat, host.recording.match.random_action(seat, chance))
        states.append(state_json(host.recording.match.state))
    for moment in reversed(range(len(states))):
        found = state_json(host.recording.match_at(moment + 1).state)
        assert found == states[moment]
        assert list(found["scene"]["nodes"]) == list(states[moment]["scene"]["nodes"])
