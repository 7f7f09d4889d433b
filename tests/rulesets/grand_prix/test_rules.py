from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.api import Chance, IllegalAction
from game.play.seats import bot_action
from game.play.simulation import play_bots
from game.rulesets.grand_prix.actions import Place, Play
from tests.support import new_match, problems_of, run_scenario, shipped_track, track_from

MOVABLE = ["pothole", "glass", "rock-slide", "mud", "tacks"]


def classic(**options):
    return shipped_track("grand-prix/classic").changed(**options)


def road(squares, more=""):
    return f"ruleset: grand-prix\nmap: {{layout: path, squares: {squares}}}\n{more}"


def test_the_classic_road_has_five_racers_and_three_fixed_obstacles():
    track = classic()
    names = ["Henry", "René", "Morris", "Jean le Chauffeur", "Mr. Bugatti"]
    assert [racer.name for racer in track.racers.values()] == names
    assert [t.placement.type for t in track.tokens] == ["collapsed-bridge", "skidded-car", "river"]
    assert (track.layout.map.squares, track.layout.map.run_off) == (48, 6)
    assert (track.players, track.options.obstacles) == ([2, 3, 4, 5], "random")


@given(st.integers(0, 2**32))
def test_random_obstacles_keep_a_free_square_between_them(seed):
    squares = sorted(new_match(classic(), 2, seed).obstacles)
    assert len(squares) == 8
    assert squares[0] >= 1
    assert squares[-1] <= 48
    assert all(second - first >= 2 for first, second in pairwise(squares))


def test_seats_place_the_five_obstacles_in_turn():
    match, placed = new_match(classic(obstacles="players"), 3), []
    for square in (2, 4, 6, 8, 14):
        (seat,) = match.deciding()
        placed += [(event.seat, event.obstacle) for event in match.act(seat, Place(square))]
    assert placed == list(zip([0, 1, 2, 0, 1], MOVABLE, strict=True))
    assert match.deciding() == (0, 1, 2)


@pytest.mark.parametrize(
    ("square", "reason"),
    [(0, "between"), (49, "between"), (10, "too close"), (11, "too close"), (12, "too close")],
)
def test_no_obstacle_goes_on_the_start_the_run_off_or_beside_another(square, reason):
    with pytest.raises(IllegalAction, match=reason):
        new_match(classic(obstacles="players"), 2).act(0, Place(square))


def test_room_for_the_other_obstacles_must_remain():
    match = new_match(track_from(road(9, "options: {obstacles: players}")), 2)
    assert match.placeable() == [1, 3, 5, 7, 9]
    with pytest.raises(IllegalAction, match="no room"):
        match.act(0, Place(2))


@given(st.integers(9, 16), st.integers(0, 2**32))
def test_all_five_always_fit_on_a_tight_road(squares, seed):
    track = track_from(road(squares, "options: {obstacles: random}"))
    assert len(new_match(track, 2, seed).obstacles) == 5


def test_squares_in_a_scenario_replace_the_placing_of_obstacles():
    text = "{track: grand-prix/classic, players: 2, setup: {squares: [0, 0]}}"
    assert sorted(run_scenario(text).match.obstacles) == [11, 26, 42]


def test_a_used_card_cannot_be_played_again_nor_a_choice_be_changed():
    match = new_match(classic(), 2)
    match.act(0, Play(4))
    with pytest.raises(IllegalAction, match="nothing to decide"):
        match.act(0, Play(5))
    match.act(1, Play(1))
    with pytest.raises(IllegalAction, match="holds 1, 2, 3, 5 and 6"):
        match.act(0, Play(4))


def test_choosing_a_card_tells_nobody_which():
    one, other = new_match(classic(), 2), new_match(classic(), 2)
    assert one.act(0, Play(1)) == other.act(0, Play(6))
    assert one.summary() == other.summary()


@given(st.integers(2, 5), st.integers(0, 2**32))
def test_no_car_ever_shares_a_square_or_stands_on_an_obstacle(players, seed):
    match, chance = new_match(classic(), players, seed), Chance(seed)
    while not match.finished:
        seat = match.deciding()[0]
        match.act(seat, match.random_action(seat, chance))
        away = [square for square in match.squares if square]
        assert len(set(away)) == len(away)
        assert not set(away) & set(match.obstacles)
    assert 48 < match.squares[match.state.winners[0]] == max(match.squares) <= 54


def test_a_new_obstacle_needs_only_the_trait():
    more = "token_types: {cow: {traits: {blocks: yes}}}\ntokens: [{type: cow, at: 2}]"
    match = new_match(track_from(road(20, more)), 2)
    match.act(0, Play(2))
    assert "car_blocked" in [event.type for event in match.act(1, Play(1))]


def test_house_rules_change_the_hand():
    match = new_match(track_from(road(20, "rules: {cards: [2, 2, 5]}")), 2)
    assert match.state.hands == [[2, 2, 5], [2, 2, 5]]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("tokens:\n- {type: mud, at: 3}\n- {type: glass, at: 4}", "5:21: error: glass on square 4"),
        ("tokens: [{type: mud, at: 0}]", "3:26: error: an obstacle cannot lie on the start"),
        ("tokens: [{type: mud, at: 9}]", "3:26: error: an obstacle cannot lie on the run-off"),
        ("options: {obstacles: random}", "3:22: error: the road has room for only 4 of the 5"),
        ("rules: {cards: [9]}", "2:6: error: a car that plays 9 could drive past the run-off"),
        ("rules: {cards: [2]}\ntokens: [{type: mud, at: 4}]", "4:26: error: no car can get past"),
    ],
)
def test_an_unplayable_track_is_refused_at_its_line(more, message):
    (problem,) = problems_of(road(8, more))
    assert problem.startswith(f"track.yaml:{message}")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_do_not_drive_into_an_obstacle_for_nothing(level):
    match = new_match(track_from(road(4, "tokens: [{type: mud, at: 3}]")), 2)
    assert Play(3) not in {bot_action(match, 0, level, Chance(seed)) for seed in range(12)}


def test_normal_beats_random():
    games = [play_bots(classic(), ["random", "normal"], seed) for seed in range(100)]
    assert sum(game.match.state.winners == [1] for game in games) >= 85


@pytest.mark.parametrize("special", ["", "tokens: [{type: miss-a-turn, at: 9}]"])
def test_a_rotated_start_changes_who_drives_first_from_the_start(special):
    track = track_from(f"ruleset: grand-prix\nmap: {{layout: path, squares: 12}}\n{special}")
    match = new_match(track, 3, order=[1, 2, 0])
    events = [event for seat in match.seats for event in match.act(seat, Play(3))]
    assert [event.seat for event in events if event.type == "car_moved"] == [1, 2, 0]
    assert match.starting_order() == [1, 2, 0]


def test_a_rotated_start_changes_who_places_the_first_obstacle():
    track = shipped_track("grand-prix/classic").changed(obstacles="players")
    assert list(new_match(track, 3, order=[2, 0, 1]).deciding()) == [2]
