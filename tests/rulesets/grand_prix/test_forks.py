import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.api import Canvas, IllegalAction, PathLayout
from game.api.grand_prix import DriveTo, Play
from game.art.boards import paint_map
from game.engine.layouts.path import PathMap
from game.formats.problems import Problems
from game.testing import PROMISES, breach
from tests.rulesets.grand_prix.roads import FORK, faults, play, race, road

EIGHT = [[0, 0], [400, 0], [600, 400], [900, 400], [900, 100], [0, 400]]


def test_a_driver_who_passes_a_fork_chooses_once_the_cards_are_face_up():
    match = race(road(forks=[FORK]), 4, 20)
    match.act(0, Play(3))
    assert match.deciding() == (1,)
    match.act(1, Play(4))
    assert (list(match.deciding()), match.legal_actions(0)) == ([0], [DriveTo(7), DriveTo(102)])
    with pytest.raises(IllegalAction, match="drive to square 7 or 102"):
        match.act(0, Play(1))
    match.act(0, DriveTo(102))
    assert (match.squares, match.state.round) == ([102, 24], 2)


def test_nobody_is_asked_who_stops_on_the_fork_or_is_already_on_it():
    match = race(road(forks=[FORK]), 4, 102)
    play(match, 1, 3)
    assert match.squares == [5, 16]


def test_nobody_is_asked_when_both_ways_end_on_one_square():
    match = race(road(forks=[{"from": 5, "to": 8, "squares": 2}]), 5, 20)
    play(match, 4, 1)
    assert match.squares == [9, 21]


def test_a_blocked_way_may_be_chosen_to_stay_put():
    match = race(road(("mud", 101), forks=[FORK]), 5, 20)
    play(match, 1, 2)
    assert match.act(0, DriveTo(101))[1].type == "car_blocked"
    assert match.squares == [5, 22]


@pytest.mark.parametrize(
    ("squares", "cards", "after"), [((101, 103), (2, 6), 102), ((103, 15), (1, 6), 14)]
)
def test_a_car_is_pushed_back_along_its_own_road(squares, cards, after):
    match = race(road(forks=[FORK]), *squares)
    match.act(0, Play(cards[0]))
    bump = next(event for event in match.act(1, Play(cards[1])) if event.type == "car_bumped")
    assert bump.end == after


def test_a_forks_high_numbers_put_nobody_ahead_or_past_the_line():
    match = race(road(forks=[FORK]), 13, 101)
    match.act(0, Play(1))
    moves = [event.seat for event in match.act(1, Play(1)) if event.type == "car_moved"]
    assert (moves, match.standings(), match.finished) == ([1, 0], [0, 1], False)


@pytest.mark.parametrize("promise", PROMISES, ids=lambda promise: promise.__name__)
def test_a_road_with_everything_on_it_keeps_the_contract(promise):
    tokens = ("ladder-up", 3), ("slide-down", 17), ("miss-a-turn", 102), ("event-square", 9)
    assert breach(promise, road(*tokens, forks=[FORK], squares=20)) is None


@pytest.mark.parametrize(
    ("fork", "message"),
    [
        ({"to": 31}, "error: a fork cannot end on square 31; use a square from 1 to 30"),
        ({"to": 5}, "error: a fork must join further on than square 5"),
        ({"first": 35}, 'error: two squares have the number 35; give this fork "first: 101"'),
        ({"squares": 30, "route": [[400, 60]]}, "warning: this fork has room for about"),
    ],
)
def test_check_knows_forks(fork, message):
    assert message in faults(forks=[FORK | fork])


@pytest.mark.parametrize(
    ("squares", "start", "end", "own"), [(30, 5, 15, 3), (30, 12, 22, 4), (48, 10, 20, 2)]
)
def test_a_short_cut_finds_a_clear_way_on_a_road_with_no_route(squares, start, end, own):
    assert faults(squares=squares, forks=[{"from": start, "to": end, "squares": own}]) == ""


def test_a_token_off_the_board_is_told_the_numbers_of_the_forks():
    assert "from 1 to 30, or from 101 to 103" in faults(("mud", 104), forks=[FORK])


def test_a_road_that_crosses_itself_gets_a_bridge_with_no_square_under_it():
    assert faults(route=EIGHT, squares=40) == ""
    main = road(route=EIGHT, squares=40).layout.roads[0]
    (crossing,) = main.underpasses
    under, over = (main.along(share * main.length)[0] for share in crossing[:2])
    assert math.dist(under, over) < 2
    assert all(main.depth(edge) < 0.01 for at in main.squares for edge in main.span(at))


def test_a_fork_passes_under_a_road_that_it_crosses():
    over_the_middle = {"from": 3, "to": 41, "squares": 1}
    assert faults(forks=[over_the_middle], squares=48) == ""
    assert len(road(forks=[over_the_middle], squares=48).layout.roads[1].underpasses) == 1


def test_a_forks_route_at_the_wrong_scale_does_not_blow_up_the_board():
    track = road(route=[[0, 0], [1, 0]], forks=[FORK | {"route": [[9000, 9000]]}])
    assert track.layout.bounds.height < track.layout.length


ROUTES = st.lists(
    st.tuples(*[st.integers(0, 6).map(lambda n: n * 100)] * 2), min_size=2, max_size=7
)
ENDS = {"from": st.integers(1, 6), "to": st.integers(4, 13), "squares": st.integers(1, 9)}
FORKS = st.lists(st.fixed_dictionaries(ENDS, optional={"route": ROUTES}), max_size=2)


@settings(max_examples=25)
@given(st.none() | ROUTES, FORKS)
def test_any_route_with_any_forks_can_be_checked_and_painted(route, forks):
    layout = PathLayout(PathMap(layout="path", squares=12, route=route, forks=forks))
    layout.check(Problems())
    paint_map(Canvas(), layout)
    assert all(layout.bounds.contains(layout.point(square)) for square in layout.squares)
