import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.geometry import towards
from game.engine.layouts import hex_grid as grid

hexes = st.tuples(st.integers(-40, 40), st.integers(-40, 40))
sides = st.sampled_from(grid.SIDES)


def test_odd_rows_are_shifted_right():
    assert grid.neighbours((3, 2)) == [(4, 2), (3, 3), (2, 3), (2, 2), (2, 1), (3, 1)]
    assert grid.neighbours((3, 3)) == [(4, 3), (4, 4), (3, 4), (2, 3), (3, 2), (4, 2)]


def test_a_positive_turn_is_to_the_right():
    assert [grid.turned("e", steps) for steps in (-1, 1, 7)] == ["ne", "se", "se"]
    assert [grid.turns_between("ne", side) for side in grid.SIDES] == [1, 2, 3, -2, -1, 0]


@given(hexes, sides, st.integers(1, 30))
def test_a_straight_line_agrees_with_distance_angle_and_millimetres(at, side, steps):
    end = grid.neighbour(at, side, steps)
    assert grid.distance(at, end) == steps
    assert grid.side_towards(at, end) == side
    assert grid.neighbour(end, grid.opposite(side), steps) == at
    expected = towards(grid.centre_of(at), grid.angle_of(side), steps * grid.HEX_WIDTH)
    assert math.dist(grid.centre_of(end), expected) < 1e-6


def test_the_hexes_between_two_posts_leave_out_the_posts():
    assert grid.hexes_between((9, 12), (11, 17)) == [(9, 13), (10, 14), (10, 15), (11, 16)]
    assert grid.hexes_between((1, 1), (2, 1)) == []


@pytest.mark.parametrize("end", [(0, 2), (3, 1), (0, 0)])
def test_hexes_that_are_not_in_line_have_nothing_between_them(end):
    assert grid.hexes_between((0, 0), end) is None


@given(hexes)
def test_a_point_just_inside_a_corner_is_in_that_hex(at):
    assert {grid.hex_at(point) for point in grid.corners_of(at, 0.98)} == {at}


@given(hexes, sides)
def test_neighbours_share_an_edge(at, side):
    ours = grid.edge_ends(at, side)
    theirs = grid.edge_ends(grid.neighbour(at, side), grid.opposite(side))
    assert max(map(math.dist, ours, theirs[::-1])) < 1e-6


@given(hexes)
def test_rings_hold_six_more_hexes_each(at):
    assert [len(grid.within(at, reach)) for reach in range(4)] == [1, 7, 19, 37]
