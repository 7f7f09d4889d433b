"""Equal turns, a random spread and less wobble."""

import pytest

from game.api import Help
from game.api.crash_cup import events
from game.api.crash_cup.actions import Flick, Roll
from game.rulesets.crash_cup.model.content import ArenaSetup, RaceSetup
from tests.support import new_match, shipped_track

CARS = {"red": (300, 400), "blue": (400, 400)}


def rumble(scores, dice=("red", "blue") * 30, **options):
    track = shipped_track("crash-cup/rumble-rage").changed(**{"wobble": 0, **options})
    setup = ArenaSetup(cars=CARS, scores=scores)
    return new_match(track, len(scores), setup=setup, dice=list(dice), draw_lots=False)


def shoot(match, hit):
    for colour, at in CARS.items():
        match.state.scene[colour].at = at
    match.act(match.state.seat, Roll())
    return match.act(match.state.seat, Flick("red", 0 if hit else 180, 0.06))


def test_with_equal_turns_the_later_seats_get_their_turn_before_anybody_wins():
    match = rumble([0, 9, 0], equal_turns=True)
    shoot(match, hit=False)
    assert events.LastRoundBegun(1, (2,)) in shoot(match, hit=True)
    assert match.deciding() == (2,)
    assert shoot(match, hit=False)[-1].type == "match_won"
    assert (match.state.winners, match.state.round) == ([1], 1)


def test_players_who_are_level_play_on_alone_to_a_higher_goal():
    match = rumble([0, 9, 9], equal_turns=True)
    happened = [event for hit in (False, True, True) for event in shoot(match, hit)]
    assert events.PlayOffBegun((1, 2), 15) in happened
    assert match.deciding() == (1,)
    for hit in (False, *[True] * 5):
        shoot(match, hit)
    assert match.state.winners == [2]


def test_the_first_to_reach_a_play_offs_goal_wins_at_once():
    match = rumble([9, 9], equal_turns=True)
    while not match.finished:
        shoot(match, hit=True)
    assert (match.state.winners, match.state.scores) == ([0], [15, 10])


def test_a_double_that_reaches_the_goal_rolls_nothing_for_the_next_player():
    match = rumble([8, 0], ["red", "blue", "red", "red"], equal_turns=True, expert=True)
    shoot(match, hit=True)
    match.act(0, Roll())
    assert (match.state.scores, match.state.seat, match.state.phase) == ([10, 0], 1, "roll")


@pytest.mark.parametrize(("power", "winner"), [(0.02, 0), (0.08, 0), (0.15, 1)])
def test_of_those_who_finish_in_one_round_the_furthest_over_the_line_wins(power, winner):
    track = shipped_track("crash-cup/haba-grand-prix").changed(wobble=0, equal_turns=True, laps=1)
    setup = RaceSetup(cars={"red": (520, 190), "blue": (520, 270)}, passed=[4, 4], power_ups=[])
    match = new_match(track, 2, setup=setup, draw_lots=False)
    match.act(0, Flick("red", 0, 0.1))
    assert not match.finished
    match.act(1, Flick("blue", 0, power))
    assert match.state.winners == [winner]
    assert match.standings() == [winner, 1 - winner]


def test_a_random_spread_scatters_a_derby_before_every_turn():
    track = shipped_track("crash-cup/drift-derby").changed(random_spread=True, wobble=0)
    match = new_match(track, 2, draw_lots=False)
    first = match.cars
    assert first != match.arena.circle
    match.act(0, Roll())
    match.act(0, Flick(match.flickable()[0], 0, 0))
    assert (match.state.seat, match.state.phase, len(match.cars)) == (1, "roll", 6)
    assert not set(first.values()) & set(match.cars.values())


def test_less_wobble_steadies_only_the_seat_that_has_it():
    def strays(help):
        match = rumble([0, 0], wobble=1)
        match.give_help(help)
        flicked = next(e for e in shoot(match, hit=False) if e.type == "car_flicked")
        assert flicked.aimed == (180, 0.06)
        return flicked.angle - 180

    usual = strays([Help(), Help(less_wobble=True)])
    assert usual == strays([Help(), Help()]) != 0
    assert strays([Help(less_wobble=True), Help()]) == pytest.approx(usual / 4)
