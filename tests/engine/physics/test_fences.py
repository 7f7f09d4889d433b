from itertools import pairwise

import pytest

from game.api.table import Fences, Outline

INSIDE, OUTSIDE = (50, 50), (200, 200)


def pen(gap):
    corners = [(0, 0), (100, 0), (100, 100), (0, 100), (0, gap)]
    return [Outline.line(*side) for side in pairwise(corners)]


@pytest.mark.parametrize(("gap", "parted"), [(0, True), (29.9, True), (30.1, False)])
def test_a_disc_gets_out_only_through_a_gap_wider_than_itself(gap, parted):
    assert Fences(pen(gap), 15).part(INSIDE, OUTSIDE) is parted


def test_a_post_can_plug_a_gap():
    assert Fences([*pen(60), Outline((0, 30), 10)], 15).part(INSIDE, OUTSIDE)


def test_a_pen_between_two_points_does_not_part_them():
    assert not Fences(pen(0), 15).part((-100, -100), OUTSIDE)


def test_a_line_stops_the_middle_of_the_disc():
    assert Fences(pen(60), 15, [((0, 10), (0, 50))]).part(INSIDE, OUTSIDE)
    assert not Fences(pen(60), 15, [((0, 20), (0, 50))]).part(INSIDE, OUTSIDE)


def test_lines_can_be_added_later():
    fences = Fences(pen(60), 15)
    assert fences.with_lines([((0, 10), (0, 50))]).part(INSIDE, OUTSIDE)
    assert not fences.part(INSIDE, OUTSIDE)


def test_a_wall_across_a_pen_makes_two_regions():
    fences = Fences([*pen(0), Outline.line((50, -20), (50, 120))], 5)
    left, also_left, right = map(fences.region, [(20, 20), (30, 80), (80, 50)])
    assert left == also_left
    assert len({left, right, 0}) == 3
    assert fences.region(OUTSIDE) == 0


def test_openings_lie_between_obstacles_the_widest_first():
    fences = Fences([Outline((0, 0), 5), Outline((60, 0), 5)], 15)
    assert [round(x) for x, _ in fences.openings((0, 0), (200, 0))] == [140, 30]
