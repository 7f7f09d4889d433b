import math
from itertools import pairwise

import pytest

from game.api import geometry
from game.rulesets.crash_cup.arena.floor import Arena
from tests.support import new_match, problems_of, shipped, shipped_ids, shipped_track, track_from

SQUARE = [(100, 100), (700, 100), (700, 700), (100, 700)]
ISLAND = [(370, 370), (430, 370), (430, 430), (370, 430)]
LANES = [((400, 330), (800, 330)), ((400, 130), (800, 130)), ((400, 530), (800, 530))]
START = "{from: [600, 130], to: [600, 330], facing: 0}"
GATES = "[{from: [800, 330], to: [1200, 330]}, {from: [400, 330], to: [0, 330]}]"


def ring(corners):
    return list(pairwise([*corners, corners[0]]))


def table(ruleset, size, banners, more):
    """The first banner is on line 6."""
    lines = "".join(f"\n    - {{from: {list(a)}, to: {list(b)}}}" for a, b in banners) or " []"
    return f"ruleset: {ruleset}\nmap:\n  layout: table\n  size: {size}\n  banners:{lines}\n{more}"


def arena(banners, more="", ruleset="rumble-rage"):
    return table(ruleset, [800, 800], banners, more)


def course(banners=LANES, start=START, gates=GATES):
    return table("crash-cup-race", [1200, 660], banners, f"start: {start}\ngates: {gates}")


@pytest.mark.parametrize("track_id", shipped_ids("crash-cup/"))
def test_shipped_tracks_have_not_even_a_warning(track_id):
    assert list(shipped().entry(shipped_track(track_id).path).problems) == []


ORDINARY = {
    "square": ring(SQUARE),
    "on the table's edge": ring([(0, 0), (800, 0), (800, 800), (0, 800)]),
    "small": ring([(100, 100), (350, 100), (350, 350), (100, 350)]),
    "narrow": ring([(50, 300), (750, 300), (750, 420), (50, 420)]),
    "triangle": ring([(50, 50), (750, 50), (400, 750)]),
    "L": ring([(50, 50), (750, 50), (750, 350), (350, 350), (350, 750), (50, 750)]),
    "round": ring([geometry.towards((400, 400), 15 * step, 350) for step in range(24)]),
    "island": ring(SQUARE) + ring(ISLAND),
    "divider": [*ring(SQUARE), ((400, 250), (400, 550))],
    "gaps at the corners": [
        (geometry.between(a, b, 0.03), geometry.between(a, b, 0.97)) for a, b in ring(SQUARE)
    ],
    "crossed corners": [
        (geometry.between(a, b, -0.1), geometry.between(a, b, 1.1)) for a, b in ring(SQUARE)
    ],
}


@pytest.mark.parametrize("shape", ORDINARY)
def test_an_ordinary_arena_passes_and_holds_six_cars(shape):
    text = arena(ORDINARY[shape])
    assert problems_of(text) == []
    track = track_from(text)
    cars = new_match(track, 2).cars
    assert len(cars) == 6
    assert all(map(track.derived(Arena).contains, cars.values()))


def test_the_opening_circle_makes_way_for_a_token():
    track = track_from(arena(ring(SQUARE), "tokens: [{type: bumper, at: [400, 500]}]"))
    assert min(math.dist(at, (400, 500)) for at in new_match(track, 2).cars.values()) >= 40


def test_an_open_arena_is_located_at_its_gap():
    banners = [*ring(SQUARE)[:3], ((100, 700), (100, 140))]
    assert problems_of(arena(banners)) == [
        "track.yaml:6:14: error: the arena is open at [100, 100], so cars would slide out; "
        "close the gap from here to [100, 140]"
    ]


@pytest.mark.parametrize("banners", [[], ring(SQUARE)[:1], ring(SQUARE)[:3] + ring(ISLAND)])
def test_an_open_arena_is_an_error_in_rumble_rage_and_a_warning_in_drift_derby(banners):
    (error,) = problems_of(arena(banners))
    (warning,) = problems_of(arena(banners, ruleset="drift-derby"))
    assert "error: the arena is open" in error
    assert "warning: the arena is open" in warning


def test_a_post_may_close_a_corner():
    banners = [*ring(SQUARE)[:3], ((100, 700), (100, 140))]
    assert problems_of(arena(banners, "tokens: [{type: tyre-stack, at: [100, 120]}]")) == []


def test_an_arena_needs_room_for_six_cars():
    (error,) = problems_of(arena(ring([(100, 100), (200, 100), (200, 200), (100, 200)])))
    assert "room for only" in error


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        (
            "tokens: [{type: bumper, at: [200, 200]}, {type: crate, at: [240, 200]}]",
            '10:60: error: this "crate" overlaps the "bumper" at [200, 200]',
        ),
        (
            "tokens: [{type: power-up, at: [200, 200]}, {type: power-up, at: [210, 200]}]",
            '10:65: error: this "power-up" overlaps the "power-up"',
        ),
        ("tokens: [{type: bumper, at: [400, 110]}]", '10:29: error: this "bumper" overlaps a ban'),
        ("tokens: [{type: red-car, at: [200, 200]}]", "handed out by the rules"),
        ("tokens: [{type: bumper, at: [200, 200], name: red}]", "one of the game's pieces"),
        ("token_types: {red-car: {body: {mass: 0}}}", "cannot be flicked"),
        ("token_types: {drift-block: {traits: {drift_block: false}}}", "no token type has"),
        ("centre: [30, 30]", "10:9: error: this is outside the arena"),
    ],
)
def test_a_piece_out_of_place_is_located(more, fault):
    (error,) = problems_of(arena(ring(SQUARE), more))
    assert fault in error


def test_a_patch_may_lie_under_anything():
    tokens = "tokens: [{type: sticky-patch, at: [140, 200]}, {type: bumper, at: [160, 200]}]"
    assert problems_of(arena(ring(SQUARE), tokens)) == []


def test_gates_need_no_facing_and_their_ends_may_come_in_any_order():
    swapped = "[{from: [1200, 330], to: [800, 330]}, {from: [0, 330], to: [400, 330]}]"
    assert problems_of(course()) == problems_of(course(gates=swapped)) == []


def test_a_starting_area_needs_room_for_four_cars():
    (error,) = problems_of(course(start="{from: [600, 200], to: [600, 300], facing: 0, depth: 40}"))
    assert error.startswith("track.yaml:9:8: error: the starting area has room for only 3 of 4")


@pytest.mark.parametrize(("gap", "count"), [(0, 1), (29, 1), (35, 0)])
def test_a_blocked_lane_leaves_no_way_round(gap, count):
    errors = problems_of(course([*LANES, ((600, 330 + gap), (600, 660))]))
    assert len(errors) == count
    for error in errors:
        assert error.startswith("track.yaml:11:46: error: there is no way round")
        assert "from gate 1 through gate 2" in error


def test_a_gate_that_faces_the_wrong_way_leaves_no_way_round():
    walled = [*LANES, *ring([(0, 0), (1200, 0), (1200, 660), (0, 660)])]
    start = "{from: [600, 0], to: [600, 330], facing: 0}"
    errors = problems_of(course(walled, start, GATES.replace("330]}", "330], facing: 270}", 1)))
    assert any("no way round" in error for error in errors)


@pytest.mark.parametrize(
    ("start", "fault"),
    [
        ("{from: [600, 130], to: [600, 330], facing: 90}", "use 180 or 0"),
        ("{from: [600, 130], to: [600, 130], facing: 0}", "no length"),
        ("{from: [600, 130], to: [600, 930], facing: 0}", "off the table"),
    ],
)
def test_a_start_line_must_make_sense(start, fault):
    (error,) = problems_of(course(start=start))
    assert fault in error
