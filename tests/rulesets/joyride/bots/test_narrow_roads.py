import sys

import pytest

from game.play.simulation import play_bots
from game.rulesets.joyride.bots.narrows import narrow_cells
from game.rulesets.joyride.bots.right_of_way import giving_way, passage_of
from game.rulesets.joyride.model.board import first_board
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.movement.entering import put_car
from tests.support import ROOT, new_match, shipped_track, track_from

sys.path.append(str(ROOT / "tools"))

from joyride_jams import ROADS, across


def who_gives_way(*cars):
    """On a road from column 8 to 19. A car that faces west has taken the checkpoint."""
    match = new_match(track_from(across(1, 12)), len(cars))
    for seat, (front, facing) in enumerate(cars):
        put_car(match, seat, Pose.with_front(front, facing), "placed")
        match.car(seat).checkpoints = int(facing == "w")
    return [bool(giving_way(match, passage_of(match, seat))) for seat in match.seats]


def test_of_two_cars_nose_to_nose_the_one_with_less_to_reverse_gives_way():
    assert who_gives_way(((10, 4), "e"), ((11, 4), "w")) == [True, False]
    assert who_gives_way(((17, 4), "e"), ((18, 4), "w")) == [False, True]


def test_a_car_waits_outside_for_one_that_is_coming_through():
    assert who_gives_way(((4, 4), "e"), ((18, 4), "w")) == [True, False]


def test_nobody_gives_way_to_a_car_that_goes_the_same_way_or_is_still_outside():
    assert who_gives_way(((10, 4), "e"), ((14, 4), "e")) == [False, False]
    assert who_gives_way(((4, 4), "e"), ((23, 4), "w")) == [False, False]


def test_a_queue_backs_out_together():
    cars = ((9, 4), "e"), ((11, 4), "e"), ((12, 4), "w"), ((14, 4), "w")
    assert who_gives_way(*cars) == [True, True, False, False]


def test_the_corners_of_wide_roads_are_not_narrow():
    assert not narrow_cells(first_board(shipped_track("joyride/abomination-alley")))
    assert not narrow_cells(first_board(track_from(across(3, 12))))


@pytest.mark.parametrize(
    ("road", "level", "seed"),
    [
        ("One hex wide, 12 long", "normal", 9),
        ("One hex wide, 12 long", "easy", 2),
        ("One hex wide, 12 long, slanting", "normal", 14),
        ("One hex wide, 6 long, a dead end", "hard", 0),
        ("Two hexes wide, 8 long, zigzag", "normal", 4),
    ],
)
def test_bots_get_past_each_other_on_a_narrow_road_that_is_driven_both_ways(road, level, seed):
    match = play_bots(track_from(ROADS[road]), [level] * 4, seed).match
    assert match.finished
    assert match.state.round < 55
