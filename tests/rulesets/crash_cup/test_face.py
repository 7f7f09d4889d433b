"""What scripts can read and do, through `game.api.crash_cup`."""

from textwrap import dedent, indent

import pytest

from game.api import Chance
from game.api.crash_cup.actions import Flick, PlayChip, Roll
from game.play.seats import bot_action
from game.rulesets.crash_cup.model.content import ArenaSetup, RaceSetup
from game.testing import PROMISES, breach, load_track
from tests.mods.samples import MODS, document, loaded, manifest
from tests.support import new_match, problems_of, shipped_track, track_from

RACE, RUMBLE = "crash-cup/haba-grand-prix", "crash-cup/rumble-rage"
CARS = {"red": (900, 250), "blue": (900, 430)}


def race(track=None, **setup):
    setup = RaceSetup(**{"cars": CARS, "passed": [1, 2], "power_ups": [], **setup})
    track = (track or shipped_track(RACE)).changed(wobble=0)
    return new_match(track, 2, setup=setup, draw_lots=False)


def rumble(track=None, **setup):
    setup = ArenaSetup(cars={"red": (300, 400), "blue": (400, 400)}, **setup)
    track = (track or shipped_track(RUMBLE)).changed(wobble=0)
    match = new_match(track, 2, setup=setup, dice=["red", "blue"], draw_lots=False)
    match.act(0, Roll())
    return match


@pytest.fixture
def modded(tmp_path):
    """A shipped track, with a mod whose one script has this body."""

    def track(track_id, body, base="CrashCupScript", **patch):
        head = "from game.api import on\nfrom game.api.crash_cup import *\n\n"
        patch = patch or {"add": {"scripts": ["rule.py"]}}
        (tmp_path / "content/patches").mkdir(parents=True)
        (tmp_path / "mod.yaml").write_text(manifest("rule"))
        (tmp_path / "rule.py").write_text(f"{head}class Rule({base}):{indent(dedent(body), '  ')}")
        changes = document("patch", target="games/crash-cup", **patch)
        (tmp_path / "content/patches/rule.yaml").write_text(changes)
        return loaded(tmp_path, trust=True).track(track_id)

    return track


def test_a_car_that_is_moved_through_a_gate_takes_it():
    face = race().face()
    assert face.move("red", (1000, 400))
    assert (face.car_of(0).at, face.drivers[0].passed) == ((1000, 400), 2)


@pytest.mark.parametrize(
    ("verb", "arguments", "reason"),
    [
        ("move", ("red", (500, 430)), "in the way"),
        ("move", ("red", (900, 420)), "in the way"),
        ("move", ("red", (-5, 20)), "off the table"),
        ("move", ("green", (900, 100)), "not on the table"),
        ("swap", ("red", "red"), "itself"),
        ("remove_token", ("red",), "no token"),
        ("add_points", (0, 1), "no points"),
        ("damage", (7,), "no seat 7"),
        ("repair", (0,), "no repair"),
        ("give_chip", (0, "nitro"), '"nitro"'),
        ("set_flicks", (0,), "1 to 10"),
    ],
)
def test_a_refused_verb_says_why_and_changes_nothing(verb, arguments, reason):
    match = race()
    before = match.copy().state
    outcome = getattr(match.face(), verb)(*arguments)
    assert not outcome
    assert reason in outcome.reason
    assert match.state == before


def test_a_turn_that_a_script_takes_puts_no_chip_in_the_pile():
    match = race()
    assert match.face().skip_turn(1)
    assert not match.face().skip_turn(1)
    assert "turn_missed" in [event.type for event in match.act(0, Flick("red", 0, 0.01))]
    assert (match.state.seat, len(match.state.pile)) == (0, 16)


def test_a_given_chip_leaves_the_pile():
    match = race()
    assert match.face().give_chip(1, "karambolage")
    assert (match.face().drivers[1].chips, len(match.state.pile)) == (("karambolage",), 15)


def test_a_crash_whose_damage_is_cancelled_only_puts_the_car_back(modded):
    body = """
    @on(BeforeDamage)
    def shield(self, event):
        if event.cause == "crash" and event.disqualifies:
            event.cancel()
    """
    match = race(modded(RACE, body), defective=["red"])
    types = [event.type for event in match.act(0, Flick("red", 0, 0.5))]
    assert ("car_put_back" in types, "car_disqualified" in types) == (True, False)
    assert "red" in match.cars


def test_a_script_can_alter_a_flick_and_its_score(modded):
    body = """
    @on(BeforeFlick)
    def steer(self, event):
        event.angle = 0

    @on(BeforeScore)
    def treble(self, event):
        event.points *= 3
    """
    match = rumble(modded(RUMBLE, body))
    match.act(0, Flick("red", 180, 0.1))
    assert match.state.at_risk == 3


def test_points_from_a_script_can_win_the_game(modded):
    body = """
    @on(events.FlickFailed)
    def console(self, event):
        self.race.add_points(1, 2)
    """
    match = rumble(modded(RUMBLE, body), scores=[0, 8])
    match.act(0, Flick("red", 180, 0.01))
    assert match.state.winners == [1]


def test_a_move_during_a_flick_counts_its_gates_after_those_of_the_slide(modded):
    body = """
    @on(events.CarFlicked)
    def boost(self, event):
        self.race.move("red", (500, 430))
    """
    match = race(modded(RACE, body), cars={"red": (900, 250)}, passed=[1, 0])
    match.act(0, Flick("red", 90, 0.12))
    assert match.state.cards[0].passed == 3


@pytest.mark.parametrize("signal", ["before_flick", "car_flicked", "turn_started", "car_placed"])
def test_a_race_goes_on_whenever_a_script_disqualifies_the_car_in_play(modded, signal):
    body = f"""
    @on("{signal}")
    def wreck(self, event):
        if self.match.state.chance.below(2):
            self.race.damage(event.seat)
            self.race.damage(event.seat)
    """
    match, chance = race(modded(RACE, body)), Chance(1)
    for _ in range(40):
        match.act(match.state.seat, match.random_action(match.state.seat, chance))
        assert all((card.car in match.cars) != card.disqualified for card in match.state.cards)


def chip(**entry):
    types = {"new": {"script": "rule.py", **entry}}
    return {"set": {"rules": {"chips": {"new": 2}, "chip_types": types}}}


def test_a_new_chip_that_acts_at_once_goes_back_to_the_pile(modded):
    body = """
    def use(self, seat, target):
        self.race.damage(1 - seat)
    """
    track = modded(RACE, body, "ChipScript", **chip(at_once=True))
    match = race(track, pile=["new"], power_ups=[(960, 250)])
    match.act(0, Flick("red", 0, 0.06))
    assert (match.summary()["defective"], match.state.pile.count("new")) == (["blue"], 2)


def test_a_bot_plays_a_new_chip_on_the_point_that_gains_most(modded):
    body = """
    def targets(self, seat):
        return [(700, 250), (860, 390), (1100, 100)]

    def use(self, seat, target):
        self.race.move("red", target)
    """
    match = race(modded(RACE, body, "ChipScript", **chip()), chips=[["new"], []])
    assert bot_action(match, 0, "easy", Chance(1)) == PlayChip("new", (860, 390))


@pytest.fixture
def towing():
    return load_track(RACE, MODS / "tow-rope")


def test_a_bot_tows_a_rival_that_is_ahead_and_not_one_that_is_behind(towing):
    ahead = race(towing, chips=[["tow-rope"], []])
    assert bot_action(ahead, 0, "easy", Chance(1)) == PlayChip("tow-rope", "blue")
    cars = {"red": CARS["blue"], "blue": CARS["red"]}
    behind = race(towing, chips=[["tow-rope"], []], cars=cars, passed=[2, 1])
    assert isinstance(bot_action(behind, 0, "easy", Chance(1)), Flick)


def test_a_chip_is_refused_on_a_wrong_target_and_with_none_in_reach(towing):
    match = race(towing, chips=[["tow-rope"], []])
    assert (
        match.refusal(0, PlayChip("tow-rope")) == "Tow Rope needs one of these as its target: blue."
    )
    match.state.scene["blue"].at = (100, 430)
    assert match.refusal(0, PlayChip("tow-rope", "blue")) == "Tow Rope has no target now."


def test_a_race_with_a_new_chip_survives_copies_and_saves(towing):
    promises = [p for p in PROMISES if "survives" in p.__name__ or "copy" in p.__name__]
    assert [breach(promise, towing) for promise in promises] == [None] * 3


def test_a_chip_in_the_pile_must_be_defined():
    (problem,) = problems_of("{ruleset: rumble-rage, map: square-arena, rules: {chips: {oil: 1}}}")
    assert 'no chip "oil" is defined in "chip_types"' in problem


def test_a_named_gate_tells_of_each_car_that_takes_it():
    text = """
        ruleset: crash-cup-race
        map: {layout: table, size: [1000, 500], banners: [{from: [300, 250], to: [700, 250]}]}
        start: {from: [500, 0], to: [500, 250], facing: 0}
        gates:
          - {from: [700, 250], to: [1000, 250], name: east}
          - {from: [300, 250], to: [0, 250]}
    """
    match = race(track_from(text), cars={"red": (850, 200)}, passed=[1, 0])
    events = match.act(0, Flick("red", 90, 0.1))
    assert [(e.node, e.car) for e in events if e.type == "line_crossed"] == [("east", "red")]
