"""A host that people at several screens share."""

from game.engine.rules.chance import is_sealed
from game.play.bots.thinking import think_here
from game.play.host.host import Host, new_recording
from game.play.seats import seat_players
from game.rulesets.grand_prix.actions import Play
from game.view.client import Client
from tests.support import first_track_of


def hosted(players, ruleset="grand-prix", **more):
    track = first_track_of(ruleset)
    return Host(new_recording(track, seat_players(track, players.split(",")), 1), **more)


def settle(client):
    while client.update(10):
        pass
    return client


def test_only_a_match_with_guests_has_sealed_dice():
    assert hosted("human,hard").recording.seed == 1
    assert is_sealed(hosted("human,guest").recording.match.state.chance.seed)


def test_no_hint_draws_from_a_bots_stream_or_another_seats():
    seeds = []

    def thinker(match, seat, level, chance):
        seeds.append(chance.seed)
        return think_here(match, seat, "easy", chance)

    host = hosted("guest,guest,hard", thinker=thinker)
    host.hint(0), host.hint(1), host.think()
    assert all(map(is_sealed, seeds))
    assert len({seed >> 64 for seed in [*seeds, host.recording.seed]}) == 4


def test_the_window_never_takes_a_guests_turn():
    host = hosted("guest,human,guest")
    window = settle(Client(host))
    assert (window.view.acting, window.covered) == (1, False)
    host.act(0, Play(5))
    window.submit(Play(2))
    assert (settle(window).view.acting, window.turn) == (None, 2)
    assert window.view.match.state.chosen == [0, 2, None]


def test_anothers_step_takes_neither_a_hand_nor_the_cover_away():
    host = hosted("human,human,guest,guest")
    window = settle(Client(host))
    host.act(2, Play(1))
    assert (window.update(1), window.covered) == (False, True)
    window.uncover()
    host.act(3, Play(1))
    assert (window.update(1), window.view.acting) == (False, 0)
    window.submit(Play(3))
    assert settle(window).view.match.state.chosen == [3, None, 0, 0]


def test_a_seat_that_is_lent_loses_its_turn_to_a_bot_until_it_is_given_back():
    host = hosted("guest,guest")
    client = Client(host, [0])
    client.runs_bots = False
    host.lend(0, True)
    settle(client).submit(Play(1))
    assert (client.view.acting, host.moment, host.next_bot) == (None, 1, 0)
    host.think()
    host.lend(0, False)
    assert not host.run_bot()
    assert settle(client).view.acting == 0


def test_an_undo_needs_everyone_whom_it_affects_and_any_action_ends_the_request():
    host = hosted("guest,guest,guest,guest")
    host.act(0, Play(1))
    host.act(1, Play(1))
    host.ask_undo([0])
    assert host.undo_request.waiting == {1, 2, 3}
    host.act(2, Play(1))
    assert host.undo_request is None
    host.ask_undo([0])
    host.answer_undo([1, 2], agreed=True)
    assert host.moment == 4
    host.answer_undo([3], agreed=True)
    assert host.moment == 1


def test_an_undo_that_affects_nobody_is_done_at_once_but_never_past_a_reveal():
    host = hosted("guest,easy")
    host.act(0, Play(1))
    host.ask_undo([0])
    assert host.moment == 1
    host.act(0, Play(1))
    host.run_bot()
    assert host.possible_undo([0]) is None
