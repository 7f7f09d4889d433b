"""Whole games, by chance and by bots."""

from collections import Counter
from itertools import combinations

import pytest

from game.api import Chance
from game.api.crash_cup.actions import Bank, Flick, PlaceBlock, PlayChip, Roll
from game.play.seats import bot_action
from game.play.simulation import play_bots
from game.rulesets.crash_cup.model.content import ArenaSetup, RaceSetup
from game.rulesets.crash_cup.model.pieces import banner_outlines, is_solid, outline_of
from game.rulesets.crash_cup.race.match import Race
from tests.support import EFFORT, new_match, shipped_ids, shipped_track

TRACKS = shipped_ids("crash-cup/")
RUMBLE, RACE = "crash-cup/rumble-rage", "crash-cup/haba-grand-prix"


def has_parts(track):
    """A flick among them costs many times a plain one."""
    return any(node.type.startswith("toy-") for node in track.scene())


@pytest.mark.parametrize("track_id", TRACKS)
def test_no_car_ends_inside_another_body_or_off_the_table(track_id):
    track, chance = shipped_track(track_id), Chance(3)
    match, banners = new_match(track, 4), banner_outlines(track)
    for step in range(150 * EFFORT if has_parts(track) else 600):
        match = new_match(track, 4, step) if match.finished else match
        action = match.random_action(match.state.seat, chance)
        if isinstance(action, Flick) and step % 3 == 0:
            action = Flick(action.car, action.angle, 1)
        match.act(match.state.seat, action)
        solids = [outline_of(node) for node in match.state.scene if is_solid(node)]
        assert not any(a.within(b, -0.01) for a, b in combinations(solids, 2))
        assert not any(solid.within(banner, -0.01) for solid in solids for banner in banners)
        assert all(map(track.layout.top.contains, match.cars.values()))
        if isinstance(match, Race):
            cards = match.state.cards
            held = [chip for card in cards for chip in card.chips + ["oil-stain"] * card.oil_stain]
            assert Counter(match.state.pile + held) == track.rules.chips
            assert max(len(card.chips) for card in cards) <= 2
        else:
            assert all(map(match.arena.contains, match.cars.values()))


@pytest.mark.parametrize("track_id", TRACKS)
def test_normal_beats_random_on_every_track(track_id):
    track = shipped_track(track_id)
    track = track.changed(laps=1) if track.laps and has_parts(track) else track
    assert play_bots(track, ["random", "normal"], 1).match.state.winners == [1]


def test_bots_place_power_ups_and_finish():
    track = shipped_track(RACE).changed(laps=1, power_ups="players")
    outcome = play_bots(track, ["easy", "normal", "hard"], 2)
    assert outcome.match.finished
    assert [event.type for event in outcome.events].count("power_up_placed") == 6


def rumble(cars, seed=0, **options):
    track = shipped_track(RUMBLE).changed(**options)
    match = new_match(
        track, 2, seed, setup=ArenaSetup(cars=cars), dice=["red", "blue"], draw_lots=False
    )
    match.act(0, Roll())
    return match


def shoot(match, level="normal"):
    """Lets the bot flick, and returns what it did."""
    actions = []
    while not actions or not isinstance(actions[-1], Flick):
        actions.append(bot_action(match, 0, level, Chance(len(actions))))
        match.act(0, actions[-1])
    return actions


def test_for_a_steady_hand_a_near_shot_is_safe_and_a_far_one_is_a_gamble():
    def hits(distance):
        matches = [rumble({"red": (150, 400), "blue": (150 + distance, 400)}, s) for s in range(40)]
        return sum(bool(shoot(match, "hard")) and match.state.at_risk for match in matches)

    assert hits(100) >= 39
    assert 10 <= hits(500) <= 30


def test_a_bot_drifts_for_the_extra_point():
    match = rumble({"red": (300, 400), "blue": (420, 400)}, expert=True, wobble=0)
    assert [type(action) for action in shoot(match, "hard")] == [PlaceBlock, Flick]
    assert match.state.at_risk == 2


def test_a_bot_puts_no_block_behind_a_banner():
    cars = {"red": (105, 105), "blue": (293, 562), "orange": (134, 168)}
    match = rumble(cars, wobble=0.5)
    chosen = [bot_action(match, 0, "hard", Chance(seed)) for seed in range(6)]
    assert all(match.arena.contains(each.at) for each in chosen if isinstance(each, PlaceBlock))


@pytest.mark.parametrize(("at_risk", "choice"), [(1, Roll()), (8, Bank())])
def test_a_bot_risks_little_but_not_much(at_risk, choice):
    match = rumble({"red": (250, 400), "blue": (550, 400)})
    match.state.phase, match.state.at_risk = "roll_or_bank", at_risk
    assert bot_action(match, 0, "normal", Chance(1)) == choice


def race(wobble=1, **setup):
    track = shipped_track(RACE).changed(wobble=wobble)
    return new_match(track, 2, setup=RaceSetup(power_ups=[], **setup), draw_lots=False)


def test_a_bot_rams_a_rival_that_has_much_to_lose():
    cars = {"red": (560, 430), "blue": (460, 430)}
    match = race(wobble=0, cars=cars, passed=[3, 3], chips=[["karambolage"], []])
    assert shoot(match, "hard")[0] == PlayChip("karambolage")
    assert match.summary()["disqualified"] == ["blue"]


def test_a_bot_repairs_its_car_and_plays_a_blitz():
    chips = [["double-blitz", "under-repair"], []]
    match = race(cars={"red": (500, 230)}, defective=["red"], chips=chips)
    assert shoot(match)[:2] == [PlayChip("under-repair"), PlayChip("double-blitz")]


@pytest.mark.parametrize("seed", range(4))
def test_a_bot_turns_the_hairpin_instead_of_driving_back(seed):
    match = race(cars={"red": (830, 290)})
    match.act(0, bot_action(match, 0, "hard", Chance(seed)))
    assert match.block or match.state.cards[0].passed >= 2


def test_an_unsteady_hand_still_turns_the_hairpin_nine_times_in_ten():
    turned = 0
    for seed in range(30):
        match = race(cars={"red": (830, 290)})
        match.act(0, bot_action(match, 0, "normal", Chance(seed)))
        turned += bool(match.block or match.state.cards[0].passed >= 2)
    assert turned >= 27


def test_a_bot_cannot_foresee_the_wobble():
    matches = [race(cars={"red": (830, 290)}) for _ in range(2)]
    matches[1].state.chance = Chance(99)
    one, other = (bot_action(match, 0, "hard", Chance(1)) for match in matches)
    assert one == other
