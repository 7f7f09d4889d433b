from itertools import product

import pytest

from game.engine.layouts.hex_frame import HexFrame
from game.engine.layouts.hex_grid import SIDES, centre_of
from game.engine.outline import rotated
from game.engine.scene.frames import Frame, Pose, RoadFrame


class Endless:
    def off_board(self, at):
        return None


class Grid:
    """A mod's layout, which knows nothing of children."""

    def point(self, at):
        return (at[0] * 20, at[1] * 20)

    def position_at(self, point):
        at = (round(point[0] / 20), round(point[1] / 20))
        return None if self.off_board(at) else at

    def off_board(self, at):
        return None if min(at) >= 0 else "off"


class Road:
    def off_board(self, at):
        return None if 0 <= at <= 20 else "off"


@pytest.mark.parametrize(
    ("offset", "at"), [((2, 0), (7, 4)), ((0, 1), (5, 3)), ((0, -1), (5, 5)), ((-1, 2), (5, 2))]
)
def test_on_hexes_a_child_goes_ahead_and_then_half_left_or_half_right(offset, at):
    assert HexFrame(Endless()).place(Pose((5, 4)), Pose(offset)).at == at


def test_on_hexes_a_prefab_keeps_its_shape_on_any_row_and_facing_any_side():
    frame = HexFrame(Endless())
    for home, turn, ahead, left in product([(5, 4), (5, 5)], range(6), range(-2, 3), range(-2, 3)):
        offset, parent = Pose((ahead, left), 0, "ne"), Pose(home, 0, SIDES[turn])
        child = frame.place(parent, offset)
        x, y = rotated(centre_of(frame.place(Pose((0, 0)), offset).at), -60 * turn)
        assert centre_of(child.at) == pytest.approx(
            (centre_of(home)[0] + x, centre_of(home)[1] + y)
        )
        assert child.side == SIDES[turn - 1]
        assert frame.offset_of(parent, child) == offset
        assert frame.place(Pose(home, -60 * turn), offset) == child


def test_on_a_road_a_child_is_squares_ahead_and_is_off_the_board_past_its_end():
    frame = RoadFrame(Road())
    assert [frame.place(Pose(18), Pose(ahead)).at for ahead in (-3, 2, 3)] == [15, 20, None]
    assert frame.offset_of(Pose(18), Pose(15)).at == -3


def test_on_any_other_layout_a_child_takes_the_position_under_its_offset():
    frame = Frame(Grid())
    assert frame.place(Pose((3, 3), 90), Pose((40, 20))) == Pose((2, 5), 90)
    assert frame.place(Pose((0, 0), 180), Pose((40, 0))).at is None
