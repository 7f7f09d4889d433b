"""Missing a race's gate, and standing on one."""

import pytest

from game.api import Chance
from game.api.crash_cup.actions import Flick
from game.api.crash_cup.events import GateMissed
from game.play.seats import bot_action
from game.rulesets.crash_cup.bots.route import Route
from game.rulesets.crash_cup.model.content import RaceSetup
from tests.support import new_match, shipped_track, track_from


def race(at, passed, name="haba-grand-prix", **more):
    track = shipped_track(f"crash-cup/{name}").changed(wobble=0)
    setup = RaceSetup(cars={"red": at}, passed=[passed, 0], power_ups=[], **more)
    return new_match(track, 2, setup=setup, draw_lots=False)


def missed(match, angle, power):
    match.state.seat, match.state.phase = 0, "flick"
    return [e for e in match.act(0, Flick("red", angle, power)) if isinstance(e, GateMissed)]


def test_going_by_a_gate_is_said_once_and_stands_until_the_car_is_back_before_it():
    match = race((700, 590), 2)
    assert missed(match, 180, 0.1) == [GateMissed(0, "red", 2)]
    assert not missed(match, 0, 0.2)
    assert match.state.cards[0].missed_gate
    missed(match, 280, 0.1)
    assert not match.state.cards[0].missed_gate


SLALOM = """
    ruleset: crash-cup-race
    laps: 2
    options: {wobble: 0}
    map: {layout: table, size: [1200, 660]}
    start: {from: [300, 100], to: [300, 400], facing: 0}
    gates:
      - {from: [450, 100], to: [450, 200], facing: 0}
      - {from: [900, 450], to: [900, 600], facing: 180}
"""


@pytest.mark.parametrize(
    ("y", "passed", "laps", "gates"),
    [(300, 0, 0, [1]), (300, 3, 0, [1]), (150, 0, 0, []), (300, 3, 1, [])],
    ids=["from the start", "after a lap", "through both", "after the finish"],
)
def test_one_straight_run_can_take_a_gate_and_miss_the_next(y, passed, laps, gates):
    setup = RaceSetup(cars={"red": (250, y)}, passed=[passed, 0], laps=[laps, 0], power_ups=[])
    match = new_match(track_from(SLALOM), 2, setup=setup, draw_lots=False)
    assert [event.gate for event in missed(match, 0, 0.2)] == gates


def test_going_through_the_gate_after_the_next_is_a_miss():
    assert missed(race((300, 420), 2), 270, 0.1) == [GateMissed(0, "red", 2)]


@pytest.mark.parametrize(("at", "angle"), [((700, 430), 180), ((700, 590), 0)])
def test_going_through_a_gate_or_staying_before_it_is_no_miss(at, angle):
    assert not missed(race(at, 2), angle, 0.1)


@pytest.mark.parametrize(
    ("name", "at", "passed"),
    [
        ("haba-grand-prix", (847, 326), 1),
        ("haba-grand-prix", (851, 330.4), 2),
        ("haba-grand-prix", (324, 332), 3),
        ("honey-hairpins", (285, 664), 4),
    ],
)
def test_a_bot_on_a_gate_beside_a_banners_end_does_not_turn_back(name, at, passed):
    for seed in range(10):
        match = race(at, passed, name, defective=["red"])
        route, flick = match.track.derived(Route), bot_action(match, 0, "normal", Chance(seed))
        if isinstance(flick, Flick):
            match.act(0, flick)
            if (end := match.cars.get("red")) and not (card := match.state.cards[0]).laps:
                assert route.remaining(end, card.passed) < route.remaining(at, passed)
