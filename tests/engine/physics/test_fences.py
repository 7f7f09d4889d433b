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
