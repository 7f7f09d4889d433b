"""What a scenario file cannot say: refusals, events and secrets."""

import math

import pytest

from game.api import Chance, IllegalAction
from game.api.crash_cup import events
from game.api.crash_cup.actions import (
    Bank,
    Flick,
    PlaceBlock,
    PlaceCar,
    PlacePowerUp,
    PlayChip,
    RemoveBlock,
    Roll,
    Spread,
)
from game.formats.problems import ContentError
from game.rulesets.crash_cup.model.content import ArenaSetup, RaceSetup
from tests.support import new_match, run_scenario, shipped_track

CARS = {"red": (300, 400), "blue": (400, 400), "green": (400, 600)}
SIX = {**CARS, "yellow": (200, 200), "purple": (300, 200), "orange": (400, 200)}
NAN = math.nan


def arena(name="rumble-rage", cars=CARS, seed=0, wobble=0):
    track = shipped_track(f"crash-cup/{name}").changed(wobble=wobble)
    dice = ["red", "blue"] * 2
    return new_match(track, 2, seed, setup=ArenaSetup(cars=cars), dice=dice, draw_lots=False)


def rolled(*arguments, **more):
    match = arena(*arguments, **more)
    match.act(0, Roll())
    return match


def race(seed=0, **setup):
    track = shipped_track("crash-cup/haba-grand-prix")
    setup = {"cars": {"red": (500, 230), "blue": (200, 600)}, "power_ups": [(650, 230)], **setup}
    return new_match(track.changed(wobble=0), 2, seed, setup=RaceSetup(**setup), draw_lots=False)


def refused(match, action, reason):
    before = match.copy()
    with pytest.raises(IllegalAction, match=reason):
        match.act(match.state.seat, action)
    assert match.state == before.state


def only(kind, happened):
    (event,) = [event for event in happened if isinstance(event, kind)]
    return event


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Flick("green", 0, 0.1), "Flick the red car or the blue car"),
        (Flick("red", 0, 1.01), "from 0 to 1"),
        (Flick("red", 0, -0.1), "from 0 to 1"),
        (Flick("red", 0, NAN), "from 0 to 1"),
        (Flick("red", NAN, 0.1), "must be a number"),
        (Flick("red", math.inf, 0.1), "must be a number"),
        (PlaceBlock((340, 400), 0), "on the red car"),
        (PlaceBlock((300, 75), 90), "on a banner"),
        (PlaceBlock((900, 400), 0), "on the table"),
        (PlaceBlock((NAN, 400), 0), "on the table"),
        (PlaceBlock((300, 300), NAN), "must be a number"),
        (RemoveBlock(), "not on the table"),
        (Roll(), "Flick a car"),
        (Bank(), "Flick a car"),
    ],
)
def test_a_bad_flick_or_block_is_refused(action, reason):
    refused(rolled(), action, reason)


def test_a_turn_begins_with_the_dice():
    refused(arena(), Flick("red", 0, 0.1), "Roll the dice")
    refused(arena(), Bank(), "after a successful flick")


def test_a_failed_flick_says_why():
    failed = only(events.FlickFailed, rolled().act(0, Flick("red", 180, 0.05)))
    assert failed.reason == "The red car never reached blue."
    failed = only(events.FlickFailed, rolled().act(0, Flick("blue", 90, 0.2)))
    assert failed.reason == "The blue car may touch only red, but it touched green."


def test_only_a_recording_match_keeps_paths_and_it_plays_alike():
    plain, recording = rolled(wobble=1), rolled(wobble=1)
    recording.recording = True
    bare, full = (
        only(events.CarFlicked, m.act(0, Flick("red", 0, 0.1))) for m in (plain, recording)
    )
    assert (bare.paths, bare.contacts) == ({}, ())
    assert full.paths["blue"][-1] == pytest.approx(recording.cars["blue"], abs=0.06)
    assert [(contact.mover, contact.other) for contact in full.contacts] == [("red", "blue")]
    assert plain.state == recording.state


def test_wobble_grows_with_power():
    def error(power):
        flicks = (
            rolled(seed=seed, wobble=1).act(0, Flick("red", 180, power)) for seed in range(40)
        )
        return sum(abs(only(events.CarFlicked, happened).angle - 180) for happened in flicks)

    assert 0 < 3 * error(0.1) < error(1)


def test_lots_decide_who_starts():
    track = shipped_track("crash-cup/rumble-rage")
    assert {new_match(track, 4, seed).state.seat for seed in range(20)} == {0, 1, 2, 3}


def test_a_token_signals_when_a_car_touches_it():
    match, heard = arena("bumper-bowl", {"red": (350, 390), "blue": (500, 390)}), []
    match.signals.connect("token_touched", lambda _, event: heard.append(event.car), "bumper")
    match.act(0, Roll())
    match.act(0, Flick("red", 180, 0.05))
    assert heard == ["red"]


@pytest.mark.parametrize(
    ("cars", "reason"),
    [
        (CARS, "yellow, purple and orange too"),
        ({**SIX, "red": (104, 400)}, "20 mm from the banners"),
        ({**SIX, "red": (351, 400)}, "too close to the blue car"),
        ({**SIX, "red": (30, 400)}, "in the arena"),
        ({**SIX, "red": (NAN, 400)}, "in the arena"),
    ],
)
def test_a_bad_spreading_is_refused(cars, reason):
    refused(arena("drift-derby", None), Spread(cars), reason)


def test_cars_may_be_spread_exactly_twenty_millimetres_apart():
    cars = {**SIX, "red": (350, 400), "yellow": (105, 105)}
    match = arena("drift-derby", None)
    refused(match, Roll(), "Spread the cars")
    match.act(0, Spread(cars))
    assert match.cars == cars


def test_a_gate_car_cannot_be_flicked():
    refused(rolled("drift-derby"), Flick("red", 0, 0.1), "Flick green")


def test_a_car_that_is_out_is_not_in_play_and_the_player_cannot_bank():
    match = rolled("drift-derby")
    assert only(events.CarDisqualified, match.act(0, Flick("green", 90, 0.5))).car == "green"
    assert list(match.summary()["cars"]) == ["red", "blue"]
    refused(match, Bank(), "after a successful flick")


def test_a_token_with_the_crashes_trait_counts_as_a_banner():
    run_scenario("""
        track:
          ruleset: drift-derby
          map: square-arena
          tokens: [{type: tyre-stack, at: [550, 400], traits: {crashes: true}}]
        players: 2
        options: {wobble: 0}
        setup: {cars: {red: [400, 450], blue: [400, 350], green: [250, 400]}}
        dice: [red, blue]
        actions: [roll, {flick: green, angle: 0, power: 0.2}]
        expect: {at_risk: 0, seat: 0, phase: roll}
    """)


@pytest.mark.parametrize("at", [(590, 230), (490, 230), (550, 140), (900, 230), (NAN, 230)])
def test_a_car_starts_wholly_inside_the_starting_area(at):
    refused(race(cars={}), PlaceCar(at), "in the starting area")


def test_a_car_cannot_start_on_another():
    refused(race(cars={"blue": (550, 230)}), PlaceCar((560, 240)), "in the way")


def test_a_power_up_needs_a_free_spot_outside_the_starting_area():
    match = new_match(shipped_track("crash-cup/haba-grand-prix").changed(power_ups="players"), 2)
    match.act(match.state.seat, PlacePowerUp((900, 300)))
    refused(match, PlacePowerUp((910, 300)), "in the way")
    refused(match, PlacePowerUp((700, 335)), "in the way")
    refused(match, PlacePowerUp((550, 230)), "starting area")
    refused(match, PlacePowerUp((NAN, 230)), "on the table")


def test_a_script_moves_a_car_only_to_where_it_could_stand():
    match = arena()
    for at in ((390, 400), (75, 400), (30, 400), (900, 400)):
        assert not match.move_node("red", at)
    assert match.move_node("red", (200, 200))
    assert match.cars["red"] == (200, 200)
    assert not race().move_node("red", (700, 230))


def test_a_script_finds_the_cars_at_rest_when_it_hears_of_a_flick():
    match, seen = rolled(), []
    match.signals.connect("car_flicked", lambda heard, _: seen.append(heard.cars["red"]))
    match.act(0, Flick("red", 180, 0.1))
    assert seen == [pytest.approx((150, 400))]


def test_only_ones_own_car_races():
    refused(race(), Flick("blue", 0, 0.1), "your own car")


def test_a_defective_car_looks_it_until_it_is_repaired():
    match = race(defective=["red"], chips=[["under-repair"], []])
    assert match.state.scene["red"].template.look.image == "crash-cup/car-defective"
    match.act(0, PlayChip("under-repair"))
    assert match.state.scene["red"].template.look.image == "crash-cup/car"


def test_a_chip_must_be_held_and_of_use():
    match = race(chips=[["under-repair"], []])
    refused(match, PlayChip("karambolage"), "not on your driver card")
    refused(match, PlayChip("under-repair"), "needs no repair")


def test_one_double_blitz_a_turn():
    match = race(chips=[["double-blitz", "double-blitz"], []])
    match.act(0, PlayChip("double-blitz"))
    refused(match, PlayChip("double-blitz"), "in play already")


def test_under_repair_comes_before_the_first_flick():
    match = race(chips=[["double-blitz", "under-repair"], []])
    match.act(0, PlayChip("double-blitz"))
    match.act(0, Flick("red", 90, 0.2))
    refused(match, PlayChip("under-repair"), "beginning of a turn")


def blitz_over_a_power_up(chip):
    match = race(chips=[["double-blitz"], []])
    match.act(0, PlayChip("double-blitz"))
    pile = match.state.pile
    pile.insert(0, pile.pop(pile.index(chip)))
    match.act(0, Flick("red", 0, 0.2))
    return match


def test_a_chip_drawn_in_a_double_blitz_waits_for_the_next_turn():
    refused(blitz_over_a_power_up("karambolage"), PlayChip("karambolage"), "next turn")


@pytest.mark.parametrize("chip", ["oil-stain", "flat-tire"])
def test_bad_luck_ends_a_double_blitz(chip):
    assert blitz_over_a_power_up(chip).state.seat == 1


def test_a_played_chip_is_shuffled_into_the_pile():
    match = race(chips=[["karambolage"], []])
    unshuffled = [*match.state.pile, "karambolage"]
    match.act(0, PlayChip("karambolage"))
    assert sorted(match.state.pile) == sorted(unshuffled)
    assert match.state.pile[:-1] != unshuffled[:-1]


def test_there_are_sixteen_chips_and_no_seat_sees_their_order():
    one, other = race(seed=1), race(seed=2)
    assert (len(one.state.pile), one.state.pile.count("double-blitz")) == (16, 4)
    assert one.state.pile != other.state.pile
    assert one.view(0, Chance(5)).state == other.view(0, Chance(5)).state


@pytest.mark.parametrize(
    ("track", "setup", "fault"),
    [
        ("rumble-rage", "{cars: {red: [300, 400]}}", "at least two"),
        ("rumble-rage", "{cars: {red: [300, 400], blue: [310, 400]}}", "overlaps the red car"),
        ("rumble-rage", "{cars: {red: [300, 400], blue: [30, 400]}}", "outside the arena"),
        ("rumble-rage", "{cars: {red: [300, 400], blue: [75, 400]}}", "overlaps a banner"),
        ("drift-derby", "{scores: [1]}", "one for each seat"),
        ("drift-derby", "{scores: [10, 0]}", "use 0 to 9"),
        ("haba-grand-prix", "{passed: [5, 0]}", "use 0 to 4"),
        ("haba-grand-prix", "{chips: [[oil-stain], []]}", "no driver card"),
        ("haba-grand-prix", "{pile: [flat-tire, flat-tire, flat-tire, flat-tire]}", "at most 3"),
        ("haba-grand-prix", "{cars: {orange: [700, 230]}}", "nobody drives"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(track, setup, fault):
    with pytest.raises(ContentError, match=fault):
        run_scenario(f"{{track: crash-cup/{track}, players: 2, setup: {setup}}}")


def test_a_car_starts_beside_a_starting_area_that_is_full():
    played = run_scenario("""
        track:
          ruleset: crash-cup-race
          map: {layout: table, size: [1000, 500]}
          start: {from: [500, 100], to: [500, 162], facing: 0, depth: 62}
          gates: [{from: [700, 250], to: [1000, 250]}]
        players: 2
        setup: {cars: {blue: [469, 131]}, power_ups: []}
        expect: {seat: 0, phase: flick, passed: [0, 0]}
    """)
    assert 30 - 0.01 <= math.dist(*played.match.cars.values()) < 40
    assert played.match.cars["red"][0] <= 500


def test_a_car_that_falls_off_an_open_derby_table_is_out():
    played = run_scenario("""
        track: {ruleset: drift-derby, map: {layout: table, size: [800, 800]}}
        players: 2
        options: {wobble: 0}
        setup: {cars: {red: [400, 450], blue: [400, 350], green: [250, 400]}}
        dice: [red, blue]
        actions: [roll, {flick: green, angle: 0, power: 1}]
        expect: {at_risk: 0, seat: 0, phase: roll}
    """)
    assert "green" not in played.match.cars
