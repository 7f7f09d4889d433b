from dataclasses import replace

import pytest

from game.api.crash_cup.events import CarCrashed, CarDisqualified, CarFlicked
from game.engine.rules.chance import Chance
from game.engine.rules.help import Help
from game.engine.rules.match import Match
from game.play.cup import places
from game.play.host.host import new_recording, rematch_of
from game.play.recording.match_file import read_match
from game.play.recording.recording import Recording
from game.play.recording.writing import write_match
from game.play.seats import seat_players
from game.play.story import MOST_STAGES, Stage, Story, story_of
from tests.support import ROOT, SHIPPED_RULESETS, shipped, shipped_track

FIXTURES = ROOT / "tests/play/fixtures"


def opened(path):
    return Recording.restore(read_match(path), path, shipped())


def told(*stages):
    return Story([Stage(round, each) for round, each in enumerate(stages, 1)], {})


@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_a_story_ends_in_the_result_and_has_figures_for_every_seat(ruleset):
    recording = opened(path := FIXTURES / f"format-2/{ruleset}-replay.hairpin")
    story, match = story_of(recording), recording.match
    assert story.stages[-1] == Stage(match.state.round, places(match))
    assert read_match(path).round == match.state.round
    assert 2 <= len(story.stages) <= MOST_STAGES + 1
    assert {len(numbers) for numbers in story.statistics.values()} == {len(match.seats)}
    assert any(map(any, story.statistics.values()))


def test_a_game_with_no_figures_of_its_own_counts_its_mishaps():
    recording = opened(FIXTURES / "format-2/grand-prix-replay.hairpin")
    events = [event for step in range(len(recording.steps)) for event in recording.events_of(step)]
    own = recording.match.statistics(events)
    crashes = [a + b for a, b in zip(own["Was bumped"], own["Was blocked"], strict=True)]
    assert Match.statistics(recording.match, events) == {"Crashes": crashes}


def test_a_crash_that_puts_a_car_out_is_one_crash():
    match = opened(FIXTURES / "format-2/crash-cup-race-replay.hairpin").match
    crash, put_out = CarCrashed(0, "red", (0, 0), ""), CarDisqualified(0, "red", "")
    rammed, flick = CarDisqualified(1, "blue", ""), CarFlicked(1, "blue", 0, 1)
    assert Match.statistics(match, [rammed, crash, put_out])["Crashes"][:2] == [1, 1]
    assert Match.statistics(match, [crash, flick, put_out])["Crashes"][:2] == [2, 0]


def test_a_shared_lead_has_not_changed_hands():
    story = told([1, 2], [1, 1], [1, 2], [1, 1], [1, 2])
    assert (story.lead_changes, story.led_throughout(0)) == (0, True)
    assert told([1, 2], [1, 1], [2, 1]).lead_changes == 1


def test_a_comeback_is_from_last_place_in_the_second_half():
    assert told([1, 2, 3], [1, 2, 3], [3, 1, 2], [1, 2, 3]).came_from_last(0)
    assert not told([3, 1, 2], [3, 1, 2], [2, 1, 3], [1, 2, 3]).came_from_last(0)


@pytest.mark.parametrize("track_id", ["crash-cup/rumble-rage", "joyride/fragile-freeway"])
def test_in_rematches_everyone_starts_once_and_keeps_their_seat(track_id):
    track = shipped_track(track_id)
    recording = new_recording(track, seats := seat_players(track, ["human", "guest", "easy"]))
    recording.invitation, starters = "ab12", []
    for _ in seats:
        starters.append(recording.match.starting_order()[0])
        seat = recording.match.deciding()[0]
        recording.act(seat, recording.match.random_action(seat, Chance(1)))
        recording = rematch_of(recording)
    assert (sorted(starters), recording.seats, recording.invitation) == ([0, 1, 2], seats, "ab12")


def test_a_days_race_is_the_same_at_every_try():
    track = replace(shipped_track("crash-cup/rumble-rage"), id="daily/2026-05-31")
    first = new_recording(track, seat_players(track, ["human", "easy", "easy"]), 7)
    assert rematch_of(first).prepared == first.prepared


def test_a_save_keeps_each_seats_help_and_face(tmp_path):
    track = shipped_track("crash-cup/rumble-rage")
    child, parent = seat_players(track, ["human", "human"])
    child = replace(child, help=Help(less_wobble=True, hand=True), face="faces/owl", profile="ab")
    recording = new_recording(track, [child, parent], 1)
    write_match(recording, path := tmp_path / "save.hairpin")
    assert (opened(path).seats, opened(path).prepared) == ([child, parent], recording.prepared)
    assert opened(path).seats[0].racer.portrait == "faces/owl"
    unhelped = new_recording(track, [replace(child, help=Help()), parent], 1)
    assert recording.prepared != unhelped.prepared
