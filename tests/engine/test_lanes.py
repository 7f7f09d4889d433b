import math
import random
from collections import Counter

import pytest

from game.engine.geometry import Rect, smoothed
from game.engine.lanes import Lane
from game.formats.yaml_writing import in_flow
from game.mods.loading import load_mods

TABLE = Rect(0, 0, 1600, 1000)
ROUND = [math.tau * step / 200 for step in range(201)]


def loop(*corners):
    return smoothed([*corners, corners[0]])


def oval(wide, high, turns=1, growth=0):
    return [
        (800 + (wide + growth * t) * math.cos(t * turns), 500 + high * math.sin(t * turns))
        for t in ROUND
    ]


BAY = [(1500, 900), (1050, 900), (1000, 430), (600, 430), (550, 900), (100, 900)]
STROKES = {
    "circle": oval(330, 330),
    "overshot": oval(560, 300, turns=1.1, growth=8),
    "left short": oval(560, 300, turns=0.94),
    "off the table": oval(900, 600),
    "eight": [(800 + 620 * math.cos(t + 0.7), 500 + 300 * math.sin(2 * t + 1.4)) for t in ROUND],
    "kidney": loop((700, 150), (1500, 120), *BAY, (100, 120)),
    "sharp": [(300, 200), (1400, 200), (800, 850), (200, 200), (300, 200)],
    "open": smoothed([(200, 200), (1500, 150), (1400, 520), (200, 480), (250, 850), (1300, 820)]),
    "open line": [(300, 500), (1300, 520)],
}


def shaky(stroke, seed):
    chance = random.Random(seed)
    return [(x + chance.gauss(0, 3), y + chance.gauss(0, 3)) for x, y in stroke]


def problems_of(lane, folder):
    track = {
        "format": 1,
        "kind": "track",
        "name": "Lane",
        "ruleset": "crash-cup-race",
        "map": {"layout": "table", "size": TABLE[2:], "banners": [w.written() for w in lane.walls]},
        "start": lane.start.written(),
        "gates": [gate.written() for gate in lane.gates],
    }
    (folder / "lane.yaml").write_text(in_flow(track))
    return [problem.message for problem in load_mods().entry(folder / "lane.yaml").problems]


@pytest.mark.parametrize("name", STROKES)
def test_shaky_stroke_makes_a_course_of_few_lines_that_passes_check(name, tmp_path):
    lane = Lane.drawn(shaky(STROKES[name], 1), 170, TABLE)
    assert problems_of(lane, tmp_path) == []
    assert lane.closed != name.startswith("open")
    assert len(lane.walls) <= 32
    ends = Counter(end for wall in lane.walls for end in (wall.start, wall.end))
    assert sum(count == 1 for count in ends.values()) == (0 if lane.closed else 4)


def test_lane_follows_the_stroke():
    lane = Lane.drawn(STROKES["kidney"], 150, TABLE)
    assert max(map(lane.distance, STROKES["kidney"])) < 25


def test_crossing_is_left_open_with_a_line_in_each_loop():
    lane = Lane.drawn(STROKES["eight"], 170, TABLE)
    assert all(math.dist(wall.start, (800, 500)) > 85 for wall in lane.walls)
    assert {line.start[0] > 800 for line in (lane.start, *lane.gates)} == {True, False}


def test_polygon_is_rounded_as_far_as_its_sides_allow(tmp_path):
    lane = Lane.round_corners([(200, 200), (1400, 200), (1400, 800), (200, 800)], 160, 500)
    assert [(round(leg.length), round(leg.turn)) for leg in lane.legs] == [(600, 0), (942, 180)] * 2
    assert lane.walls[1].written() == {
        "from": (1100, 120),
        "through": (1480, 500),
        "to": (1100, 880),
    }
    assert [wall.inside for wall in lane.walls] == [False] * 5 + [True, False, True]
    assert problems_of(lane, tmp_path) == []


def test_a_dab_is_no_lane():
    assert Lane.drawn([(500, 500), (600, 500)], 170, TABLE) is None
    assert Lane.drawn([(500, 500)], 170, TABLE) is None


def test_loop_that_never_meets_itself_has_walls_on_both_hands_all_round():
    lane = Lane.drawn(shaky(STROKES["circle"], 1), 170, TABLE)
    assert all(lane.is_walled(along) for along in range(0, int(lane.length), 10))
    assert len(lane.gates) == 2
