from collections import Counter

import pytest

from game.api import Chance
from game.api.hex import covered
from game.api.joyride.actions import MoveBeast, UseItem
from game.play.seats import bot_action
from game.play.simulation import play_bots
from game.rulesets.joyride.bots import pose_costs
from game.rulesets.joyride.bots.targeting import Mischief
from game.rulesets.joyride.bots.traffic_jams import outcomes_of
from tests.rulesets.joyride.checks.test_checks import PADDOCK, PASSAGE, two_rooms
from tests.rulesets.joyride.yard import race
from tests.support import shipped_track, track_from


@pytest.fixture(scope="module")
def paddock():
    return track_from(PADDOCK)


def choice_of(match, level="normal"):
    return bot_action(match, match.deciding()[0], level, Chance(1))


def test_normal_bots_finish_the_example_cleanly_with_items_and_abilities(paddock):
    games = [play_bots(paddock, ["normal"] * 4, seed) for seed in range(3)]
    assert all(game.match.finished for game in games)
    smashes = sum(
        event.type == "car_smashed" and event.seat in game.match.state.winners
        for game in games
        for event in game.events
    )
    assert smashes < 2 * len(games)
    assert {"item_used", "ability_used", "beast_attacked"} <= {e.type for e in games[0].events}


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(paddock, better, worse):
    wins = Counter()
    for seed in range(10):
        players = [better, worse][:: 1 if seed % 2 else -1]
        wins.update(players[seat] for seat in play_bots(paddock, players, seed).match.state.winners)
    assert wins[better] >= 7


def test_hard_bots_finish(paddock):
    assert play_bots(paddock, ["hard", "hard"], seed=1).match.finished


def test_bots_queue_through_a_passage_that_is_used_both_ways():
    track = track_from(two_rooms(PASSAGE, "laps: 1"))
    assert all(play_bots(track, ["normal"] * 4, seed).match.finished for seed in range(3))


@pytest.mark.parametrize("token", ["fragile-barrier", "lava"])
def test_bots_go_through_what_blocks_the_only_way(token):
    track = track_from(
        two_rooms(PASSAGE, f"laps: 1\ntokens: [{{type: {token}, at: [4, 4], side: se}}]")
    )
    assert play_bots(track, ["normal"] * 2, seed=1).match.finished


def test_a_bot_does_not_race_into_the_edge():
    match = race("{at: [9, 3], facing: ne, dice: [1, 1, 3], spent: [afterburner, double-clutch]}")
    assert not any(end.crash for end in outcomes_of(match, 0, choice_of(match)))


def test_a_bot_shoots_a_rival_but_not_its_own_nose():
    armed = "{at: [5, 6], facing: e, items: [rocket]}"
    assert choice_of(race(armed, other="{at: [12, 6], facing: e}")) == UseItem("rocket")
    assert choice_of(race(armed, other="{at: [7, 6], facing: e}")) != UseItem("rocket")


def test_a_bot_puts_lava_on_the_way_of_its_rival():
    match = race(
        "{at: [2, 2], facing: ne, gear: 1}",
        other="{at: [6, 5], facing: ne}",
        on="volcano",
        options="eruption: true",
        actions="{roll: 1}",
        dice="1",
    )
    place = choice_of(match)
    way = {pose.front for pose in Mischief(match, 0).lines[1]}
    assert way & set(covered(place.at, place.side))


def test_a_bot_sends_the_beast_where_its_rival_will_be():
    match = race(
        "{at: [1, 9], facing: ne, gear: 1}",
        other="{at: [13, 8], facing: ne, gear: 1}",
        on="pens",
        tokens="{type: hippaboon, at: [8, 5]}",
        actions="{roll: 1}, {roll: 1}",
        dice="1, 1",
    )
    assert choice_of(match) == MoveBeast((15, 5))


def test_bots_open_a_shortcut_with_lava_and_drive_through_it():
    track = shipped_track("joyride/the-eruption-500")
    moves = (e for e in play_bots(track, ["normal"] * 4, 0).events if e.type == "car_moved")
    assert any(track.layout.terrain(move.front) != "road" for move in moves)


def test_a_bot_that_must_forget_what_it_worked_out_drives_the_same(monkeypatch):
    def one_race():
        return play_bots(track_from(two_rooms(PASSAGE, "laps: 1")), ["normal"] * 2, seed=1)

    usual = one_race()
    monkeypatch.setattr(pose_costs, "MOST_REMEMBERED", 0)
    forgetful = one_race()
    assert forgetful.events == usual.events
    assert not pose_costs.outlook_of(forgetful.match.board)._moves
