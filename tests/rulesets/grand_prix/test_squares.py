import pytest

from game.play.simulation import play_bots
from game.rulesets.grand_prix.match import GrandPrix
from tests.rulesets.grand_prix.roads import faults, play, race, road
from tests.support import new_match, shipped_track


def test_a_ladder_takes_a_car_up_and_it_bumps_the_car_at_the_top():
    match = race(road(("ladder-up", 4, {"leads_to": 12})), 2, 12)
    assert play(match, 2, 6) == ["car_moved", "car_sent", "car_bumped", "car_moved"]
    assert match.squares == [12, 17]


def test_a_slide_goes_no_further_back_than_the_start():
    match = race(road(("slide-down", 3)), 1, 10)
    play(match, 2, 1)
    assert match.squares == [0, 11]


def test_a_square_does_nothing_to_a_car_that_passes_it_or_is_pushed_on_to_it():
    match = race(road(("slide-down", 9)), 9 - 3, 10)
    play(match, 4, 5)
    assert match.squares == [10, 14]


def test_two_squares_that_lead_to_each_other_do_not_loop():
    match = race(road(("ladder-up", 4), ("slide-down", 9)), 3, 20)
    play(match, 1, 1)
    assert match.squares[0] == 9


def test_a_ladder_over_the_line_wins():
    match = race(road(("ladder-up", 28, {"leads_by": 99})), 27, 30)
    play(match, 1, 2)
    assert (match.squares, match.state.winners) == ([36, 32], [0])


def test_a_missed_turn_spends_a_card_and_moves_nothing():
    match = race(road(("miss-a-turn", 4, {"misses": 2})), 3, 10)
    for card, square in ((1, 4), (2, 4), (3, 4), (4, 8)):
        play(match, card, card)
        assert match.squares[0] == square
    assert match.state.hands == [[5, 6], [5, 6]]


@pytest.mark.parametrize(
    ("die", "square", "misses"), [(1, 13, 0), (2, 10, 0), (5, 7, 0), (6, 10, 1)]
)
def test_an_event_square_does_what_its_card_says_unless_an_obstacle_is_there(die, square, misses):
    match = race(road(("event-square", 10), ("mud", 12)), 9, 20, dice=[die])
    assert "event_drawn" in play(match, 1, 1)
    assert (match.squares[0], match.summary()["misses"][0]) == (square, misses)


def test_movable_obstacles_keep_off_special_squares_and_the_ends_of_ladders():
    track = road(("ladder-up", 4), ("event-square", 20), options={"obstacles": "players"})
    assert set(range(1, 31)) - set(new_match(track, 2).placeable()) == {4, 9, 20}


def test_a_plain_road_gives_the_same_game_by_the_fast_way_and_the_general_one(monkeypatch):
    def games():
        track = shipped_track("grand-prix/classic")
        return [play_bots(track, ["random"] * 5, seed).events for seed in range(25)]

    fast = games()
    monkeypatch.setattr(GrandPrix, "is_plain", False)
    assert games() == fast


@pytest.mark.parametrize(
    ("tokens", "message"),
    [
        ([("ladder-up", 4, {"leads_to": 77})], "error: ladder-up leads nowhere: square 77 is off"),
        ([("ladder-up", 4, {"leads_to": 4})], "error: ladder-up leads to its own square"),
        ([("ladder-up", 4), ("mud", 9)], "error: ladder-up leads to square 9, which holds an"),
        ([("ladder-up", 9, {"leads_to": 2})], "warning: this ladder leads back, to square 2"),
        ([("miss-a-turn", 33)], "error: miss-a-turn cannot lie on the run-off"),
        ([("event-square", 4), ("mud", 4)], "error: no car can stop on event-square"),
        (
            [("slide-down", at, {"leads_to": 1}) for at in range(10, 16)],
            "error: no car can get past square 9",
        ),
    ],
)
def test_check_knows_special_squares(tokens, message):
    assert message in faults(*tokens)


def test_a_ladder_counts_as_a_way_past_a_wall():
    wall, rules = [("mud", at) for at in range(10, 16)], {"obstacle_gap": 0}
    assert "no car can get past" in faults(*wall, rules=rules)
    assert faults(*wall, ("ladder-up", 4, {"leads_to": 20}), rules=rules) == ""


@pytest.mark.parametrize("cards", [[1], [2, 2]])
def test_check_warns_of_a_hand_with_no_choice_in_it(cards):
    assert "warning: with no card but" in faults(squares=10, rules={"cards": cards})
