from itertools import pairwise

import pytest

from game.art.boards.course import course_on
from game.art.boards.table.banners import curves_of
from game.art.boards.table.floor import floor_of, rings_of
from game.art.canvas import Canvas
from game.engine.geometry import between
from game.engine.layouts.table import Banner
from tests.support import shipped_track

TRIANGLE = [((0, 0), (90, 0)), ((0, 90), (90, 0)), ((0, 0), (0, 90))]


def rings(lines):
    banners = [Banner.model_validate({"from": start, "to": end}) for start, end in lines]
    return [set(ring) for ring in rings_of(banners)]


def test_banners_close_a_ring_whichever_way_they_run_and_whatever_branches_off():
    spur = ((-50, -50), (0, 0))
    assert rings([spur, *TRIANGLE]) == [{(0, 0), (90, 0), (0, 90)}]


def test_banners_with_a_gap_close_no_ring():
    assert rings(TRIANGLE[:2]) == []


def test_a_curve_is_of_one_colour_and_a_corner_begins_another():
    ends = [(0, 0), (90, 0), (90, 90), (0, 90), (0, 30)]
    lines = [{"from": start, "to": end} for start, end in pairwise(ends)]
    lines[1]["through"] = (135, 45)
    assert curves_of([Banner.model_validate(line) for line in lines]) == [0, 0, 0, 3]


def floor(id):
    track = shipped_track(f"crash-cup/{id}")
    gates = course_on(track, Canvas()).gates
    return floor_of(track.layout.top, track.layout.map.banners, gates), gates, track.layout


def test_the_floor_is_what_the_banners_enclose():
    arena = floor("rumble-rage")[0]
    assert [arena.contains(at) for at in ((100, 100), (40, 400))] == [True, False]


@pytest.mark.parametrize("id", ["haba-grand-prix", "honey-hairpins"])
def test_open_banners_get_a_lane_that_passes_every_gate_and_crosses_no_banner(id):
    lane, gates, layout = floor(id)
    assert all(lane.contains(between(*gate.ends, 0.5)) for gate in gates)
    assert min(wall.distance(at) for wall in layout.banner_outlines for at in lane.lane) > 30
    assert not lane.contains((20, 20))
