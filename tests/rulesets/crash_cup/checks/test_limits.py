"""Odd tracks can be played, and impossible or enormous ones get a clear error."""

import json
import math
import re
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, event, given, settings
from hypothesis import strategies as st

from game.api.crash_cup.actions import Roll
from game.art.still import still
from game.formats.problems import ContentError
from game.play.simulation import play_bots
from game.rulesets.crash_cup.model.content import COLOURS
from game.rulesets.crash_cup.model.pieces import is_solid
from tests.support import EFFORT, new_match, problems_of, shipped_track, track_from

TOKENS = ["power-up", "bumper", "tyre-stack", "crate", "slippery-patch", "sticky-patch"]


def one_of(*values):
    return st.sampled_from(values)


def some(**keys):
    return st.fixed_dictionaries({}, optional=keys)


def ring(corners):
    return [{"from": a, "to": b} for a, b in pairwise([*corners, corners[0]])]


LENGTHS = one_of(30, 1, 5, 60, 200, 1e-9)
MOTION = {"bounce": one_of(0, 1, 2), "friction": one_of(0.05, 50)}
CARS = some(diameter=one_of(1, 10, 60), mass=one_of(0.01, 1000), **MOTION)
BODIES = some(
    shape=one_of("disc", "box"),
    diameter=LENGTHS,
    size=st.tuples(LENGTHS, LENGTHS),
    mass=one_of(0, 0.01, 1000, 1e-300),
    sensor=st.booleans(),
    **MOTION,
)
RULES = some(
    full_slide=one_of(10_000, 1, 1e-300),
    wobble=some(angle=one_of(0, 90), power=one_of(0, 1)),
    clearance=one_of(0, 1, 60, 500),
    circle_gap=one_of(0, 500),
    winning_score=one_of(1, 100),
    power_ups=one_of(0, 30),
    power_up_setback=one_of(0, 500),
    chips=st.dictionaries(one_of("karambolage", "oil-stain", "flat-tire"), one_of(0, 100)),
    chip_limit=one_of(0, 100),
    blitz_flicks=one_of(2, 10),
)


@st.composite
def tracks(draw):
    ruleset = draw(one_of("rumble-rage", "drift-derby", "crash-cup-race"))
    width, height = draw(st.tuples(*[one_of(800, 333.3, 170, 2500, 10_000, 12)] * 2))
    shares = st.integers(0, 20).map(lambda step: step / 20) | st.floats(0, 1)
    spots = st.tuples(shares, shares).map(lambda s: (s[0] * width, s[1] * height))
    lines = st.fixed_dictionaries({"from": spots, "to": spots})
    banners = draw(st.lists(lines, max_size=2))
    track = {"ruleset": ruleset, "map": {"layout": "table", "size": (width, height)}}
    if ruleset == "crash-cup-race":
        start = {"from": (width / 2, 0), "to": (width / 2, height / 2)}
        track["start"] = {**start, "facing": 0, **draw(some(depth=one_of(61, 10_000)))}
        gate = {"from": (width / 2, height / 2), "to": (width / 2, height)}
        track["gates"] = draw(st.lists(st.just(gate) | lines, min_size=1, max_size=2))
    elif ruleset == "rumble-rage" or draw(st.booleans()):
        rim, gap = draw(one_of(0, 4)), draw(one_of(0, 25))
        right, top = width - rim, height - rim
        corners = [(rim + gap, rim), (right, rim), (right, top), (rim, top), (rim, rim)]
        banners += ring(corners)[:-1]
    bounce = draw(some(bounce=MOTION["bounce"]))
    track["map"]["banners"] = [{**banner, **bounce} for banner in banners]
    traits = some(crashes=st.booleans(), power_up=st.booleans())
    tokens = st.fixed_dictionaries(
        {"type": one_of(*TOKENS), "at": spots},
        optional={"angle": st.floats(-360, 360), "body": BODIES, "traits": traits},
    )
    cars = one_of(*(f"{colour}-car" for colour in COLOURS))
    return {
        **track,
        "tokens": draw(st.lists(tokens, max_size=3)),
        "token_types": draw(st.dictionaries(cars, some(body=CARS), max_size=2)),
        "rules": draw(RULES),
        "options": {"round_limit": 4, **draw(some(expert=st.booleans(), wobble=one_of(0, 10)))},
    }


@settings(max_examples=120 * EFFORT, suppress_health_check=list(HealthCheck))
@given(tracks(), st.integers(2, 4), st.integers(0, 99))
def test_any_track_that_passes_check_can_be_played_and_drawn(written, players, seed):
    try:
        track = track_from(json.dumps(written))
    except ContentError:
        event("refused")
        return
    event(f"played {track.ruleset.id}")
    assert still(track).strokes
    scene = play_bots(track, ["random"] * players, seed).match.state.scene
    top = track.layout.top.inset(-1e-6)
    assert all(top.contains(node.at) for node in scene if is_solid(node))


RACE = """
    ruleset: crash-cup-race
    map:
      layout: table
      size: [1000, 500]
      banners: [{from: [300, 250], to: [700, 250], bounce: 0.5}]
    start: {from: [500, 0], to: [500, 250], facing: 0, depth: 120}
    gates: [{from: [700, 250], to: [1000, 250], facing: 90}]
    tokens:
      - {type: crate, at: [850, 150], angle: 10, body: {size: [9, 9], mass: 2, friction: 2}}
      - {type: bumper, at: [150, 150], body: {diameter: 40, bounce: 1}}
    options: {wobble: 1}
    rules: {full_slide: 900, clearance: 9, circle_gap: 9, power_up_setback: 9, wobble: {angle: 2}}
"""


@pytest.mark.parametrize("value", [".nan", ".inf", "-.inf", "-99999", "1e300"])
def test_an_impossible_number_gets_an_error_on_its_line(value):
    assert problems_of(RACE) == []
    for number in re.finditer(r"[\d.]+", RACE):
        line = RACE[: number.start()].count("\n")
        problems = problems_of(RACE[: number.start()] + value + RACE[number.end() :])
        assert any(re.match(rf"track.yaml:{line}:\d+: error", p) for p in problems), number


def big_table(banners=(), tokens=(), **more):
    table = {"layout": "table", "size": [10_000, 10_000], "banners": list(banners)}
    return json.dumps({"ruleset": "rumble-rage", "map": table, "tokens": list(tokens), **more})


def circle(count):
    turns = (math.tau * index / count for index in range(count))
    return [(5000 + 4900 * math.cos(turn), 5000 + 4900 * math.sin(turn)) for turn in turns]


def bumpers(count):
    spots = ((3000 + 200 * (n % 20), 3000 + 200 * (n // 20)) for n in range(count))
    return [{"type": "bumper", "at": at} for at in spots]


def test_a_table_with_the_most_banners_and_tokens_can_be_played():
    track = track_from(big_table(ring(circle(200)), bumpers(200), options={"round_limit": 3}))
    assert play_bots(track, ["random", "easy"], 1).decisions > 6


STAR = [{"from": a, "to": b} for a, b in zip(circle(400)[:200], circle(400)[200:], strict=True)]


@pytest.mark.parametrize(
    ("banners", "tokens", "limit"),
    [(ring(circle(201)), [], "200"), (ring(circle(4)), bumpers(201), "200"), (STAR, [], "5000")],
    ids=["banners", "tokens", "crossings"],
)
def test_too_much_is_refused_by_the_name_of_its_limit(banners, tokens, limit):
    assert any(limit in problem for problem in problems_of(big_table(banners, tokens)))


@pytest.mark.parametrize(
    ("body", "fault"),
    [("{shape: box}", "must be round"), ("{diameter: 0.1}", "small"), ("{mass: 1e-9}", "light")],
)
def test_a_car_that_the_physics_cannot_carry_is_refused(body, fault):
    problems = problems_of(RACE + f"    token_types: {{blue-car: {{body: {body}}}}}")
    assert [fault in problem for problem in problems] == [True]


def test_rumble_rage_goes_on_when_all_but_one_car_is_lost():
    match = new_match(shipped_track("crash-cup/rumble-rage"), 2, draw_lots=False)
    for colour in COLOURS[1:]:
        match.state.scene[colour].at = None
    match.act(0, Roll())
    assert (len(match.cars), match.state.phase) == (6, "flick")


def test_drift_derby_goes_on_when_the_cars_no_longer_fit():
    match = new_match(shipped_track("crash-cup/drift-derby"), 2, draw_lots=False)
    heap = match.state.scene.add(match.track.node("crate", (400, 400)))
    body = heap.template.body.model_copy(update={"size": (600, 600)})
    heap.template = heap.template.model_copy(update={"body": body})
    match.act(0, match.legal_actions(0)[0])
    match.act(0, Roll())
    assert (match.cars, match.state.seat) == ({}, 1)
