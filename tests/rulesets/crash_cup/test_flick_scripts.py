"""What scripts hear of a flick, and what they can do to it."""

import math
from textwrap import dedent, indent

import pytest

from game.api import Start
from game.api.crash_cup.actions import Flick
from game.rulesets.crash_cup.model.content import RaceSetup
from game.rulesets.crash_cup.model.pieces import outline_of
from game.testing import load_track

approx = pytest.approx
COURSE = """\
format: 1
kind: track
name: Scripted
ruleset: crash-cup-race
map:
  layout: table
  size: [1200, 660]
  banners: [{from: [400, 330], to: [800, 330], rail: true, name: spine}]
start: {from: [500, 0], to: [500, 330], facing: 0}
gates: [{from: [800, 330], to: [1200, 330]}, {from: [400, 330], to: [0, 330]}]
options: {wobble: 0}
token_types: {thing: {script: thing.py}}
tokens: [{type: power-up, at: [600, 600]}, {type: thing, at: %s, body: %s}]
"""
PAD, POST = "{shape: box, size: [100, 60], sensor: true}", "{diameter: 30}"


@pytest.fixture
def race(tmp_path):
    """Red stands at [550, 100], with a scripted thing ahead of it."""

    def start(methods, body=PAD, at=(700, 100), blue=(100, 100), recording=False, red=(550, 100)):
        script = "from game.api import Script, geometry, on\n\n\nclass Thing(Script):\n"
        (tmp_path / "thing.py").write_text(script + indent(dedent(methods), "    "))
        (tmp_path / "track.yaml").write_text(COURSE % (list(at), body))
        track = load_track(str(tmp_path / "track.yaml"))
        setup = RaceSetup(cars={"red": red, "blue": blue})
        begun = Start(list(track.racers)[:2], setup=setup, draw_lots=False)
        return track.ruleset.match.start(track, begun, recording=recording)[0]

    return start


def flick(match, distance, angle=0):
    return match.act(0, Flick("red", angle, distance / 1500))


def said(events):
    return [event.text for event in events if event.type == "announced"]


def test_a_script_hears_a_hit_as_it_happens_with_its_force(race):
    match = race(
        """
        @on("body_hit")
        def hit(self, hit):
            self.say(f"{hit.other} {hit.force:.2f} {self.scene[hit.other].at[0]:.0f}")
        """,
        POST,
    )
    events = flick(match, 420)
    force = (1 + 0.92 * 0.8) * math.sqrt(2 * 1500 * 300) / 2100
    assert said(events) == [f"red {force:.2f} 670"]
    assert [event.type for event in events][:3] == ["car_flicked", "announced", "token_touched"]


def test_a_script_hears_a_banner_by_its_name(race):
    match = race(
        """
        @on("body_hit", anywhere=True)
        def hit(self, hit):
            self.say(f"{hit.node} {hit.other}")
        """
    )
    assert said(flick(match, 250, 90)) == ["spine red", "red spine"]


def test_a_force_between_entering_and_leaving_does_work_over_that_way(race):
    match = race(
        """
        @on("area_entered")
        def blow(self, event):
            self.match.body(event.other).apply_force((750, 0))

        @on("area_left")
        def stop(self, event):
            self.match.body(event.other).apply_force((0, 0))
        """
    )
    flick(match, 300)
    assert match.cars["red"] == approx((850 + 130 / 2, 100), abs=0.5)


KICK = """
@on("area_entered")
def kick(self, event):
    body = self.match.body(event.other)
    body.apply_impulse((-body.velocity[0], 600))
    self.node.props["kicks"] = self.node.props.get("kicks", 0) + 1
"""


@pytest.mark.parametrize("recording", [False, True])
def test_an_impulse_changes_the_path_with_or_without_a_recording(race, recording):
    match = race(KICK, recording=recording)
    flick(match, 300)
    assert match.cars["red"] == approx((635, 100 + 600**2 / 3000), abs=0.1)


def test_a_bots_trial_runs_the_script_and_changes_nothing(race):
    match = race(KICK)
    table = match.tabletop()
    assert [table.flick("red", 0, 300).end("red") for _ in "ab"] == [
        approx((635, 220), abs=0.1)
    ] * 2
    assert (match.cars["red"], match.state.scene["thing"].props) == ((550, 100), {})


@pytest.mark.parametrize(
    "deed", ["self.match.body('thing').switch_off()", "self.scene.remove('thing')"]
)
def test_a_body_that_is_switched_off_or_removed_is_gone_from_then_on(race, deed):
    match = race(f"@on('body_hit')\ndef hit(self, hit):\n    {deed}", POST, blue=(900, 100))
    flick(match, 130)
    assert match.cars["red"][0] < 670
    match.act(1, Flick("blue", 180, 200 / 1500))
    assert match.cars["blue"] == approx((700, 100))


def test_a_car_that_is_switched_off_stops_there_and_can_be_flicked_again(race):
    match = race(
        "@on('area_entered')\ndef trap(self, e):\n    self.match.body(e.other).switch_off()"
    )
    flick(match, 300)
    assert match.cars["red"] == approx((635, 100), abs=0.1)
    match.act(1, Flick("blue", 0, 0))
    flick(match, 300)
    assert match.cars["red"] == approx((935, 100), abs=0.1)


def test_a_car_that_is_moved_in_mid_flick_slides_on_from_there(race):
    match = race(
        """
        @on("area_entered")
        def send(self, event):
            self.match.move_node(event.other, (635, 200))
        """,
        recording=True,
    )
    events = flick(match, 300)
    assert match.cars["red"] == approx((850, 200), abs=0.1)
    assert events[0].paths["red"][-1] == approx((850, 200), abs=0.1)
    assert "node_moved" not in [event.type for event in events]


@pytest.mark.parametrize(
    ("signal", "deed", "words"),
    [
        ("token_touched", "body('red').apply_impulse((1, 0))", "only while a flick runs"),
        ("area_entered", "body('red').apply_force((float('nan'), 0))", "two numbers"),
        ("area_entered", "body('rde').switch_off()", 'no token or car "rde"'),
    ],
)
def test_a_misuse_is_laid_at_the_scripts_line(race, signal, deed, words):
    match = race(f"@on('{signal}')\ndef push(self, event):\n    self.match.{deed}")
    with pytest.raises(Exception, match=rf"thing\.py:7.*{words}"):
        flick(match, 300)


def test_a_script_that_keeps_kicking_cannot_keep_a_flick_going(race):
    match = race(
        """
        @on("area_left")
        def back(self, event):
            body = self.match.body(event.other)
            body.apply_impulse((-3 * body.velocity[0], 0))
        """,
        recording=True,
    )
    assert 4 * 60 < len(flick(match, 300)[0].paths["red"]) <= 10.5 * 60


@pytest.mark.parametrize("recording", [False, True])
def test_a_finished_flick_tells_a_script_its_contacts_with_or_without_a_recording(race, recording):
    methods = "@on('car_flicked')\ndef count(self, e):\n    self.say(str(len(e.contacts)))"
    assert said(flick(race(methods, POST, recording=recording), 200)) == ["1"]


def test_a_car_that_a_script_turns_an_arm_onto_is_pushed_clear(race):
    methods = "@on('car_flicked')\ndef turn(self, event):\n    self.node.angle += 120"
    match = race(methods, "{shape: box, size: [160, 12]}", (750, 150), blue=(720, 202))
    moves = [event for event in flick(match, 10) if event.type == "car_moved"]
    scene = match.state.scene
    assert [(move.car, move.to) for move in moves] == [("blue", scene["blue"].at)]
    assert 0 <= outline_of(scene["blue"]).gap(outline_of(scene["thing"])) < 5


def test_a_car_that_a_token_sets_down_does_not_go_on_to_fall_off(race):
    methods = (
        "@on('token_touched')\ndef jump(self, e):\n    self.match.move_node(e.car, (1060, 100))"
    )
    match = race(methods, at=(900, 100), red=(800, 100))
    assert "car_crashed" not in [event.type for event in flick(match, 600)]
    assert (match.cars["red"], match.summary()["defective"]) == ((1060, 100), [])
