"""The log holds the whole match, and what was done to a seat is summed up at its turn."""

import pytest

from game.play.host.host import Host, new_recording
from game.play.seats import bot_action, bot_chance, seat_players
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.match.replay import ReplayScreen
from game.view.client import Client
from tests.rulesets.joyride.view.test_dashboard import set_down
from tests.support import shipped_track


def played(track_id, steps):
    track = shipped_track(track_id)
    recording = new_recording(track, seat_players(track, ["human", "easy"]), 3)
    chance = bot_chance(1)
    while len(recording.steps) < steps:
        seat = recording.match.deciding()[-1]
        recording.act(seat, bot_action(recording.match, seat, "easy", chance))
    return recording


@pytest.mark.parametrize(
    "track_id", ["grand-prix/classic", "crash-cup/rumble-rage", "joyride/revenge-of-the-mutant"]
)
def test_a_resumed_match_has_the_log_of_one_that_was_watched(track_id):
    recording = played(track_id, 22)
    resumed, watched = Client(Host(recording)), Client(Host(recording))
    watched.held = True
    watched.jump_to(0)
    while watched.update(1):
        pass
    assert list(resumed.log.on()) == list(watched.log.on()) != []


@pytest.mark.parametrize("opened", [MatchScreen.resuming, ReplayScreen])
def test_the_wheel_and_the_buttons_scroll_to_the_first_turn_and_back(driver, opened):
    app = driver.play(None).app
    app.push(screen := opened(app, played("joyride/fragile-freeway", 30)))
    screen.playback.jump_to(30)
    first, *_, last = screen.playback.log
    assert "lines up at the start" in first
    assert (first in driver.texts, last in driver.texts) == (False, True)
    driver.move(screen.log_panel.box.centre)
    for _ in range(40):
        driver.scroll(1)
    assert {first, "Round 1"} <= set(driver.texts)
    assert "log-back" not in driver.controls
    while "log-on" in driver.controls:
        driver.click("log-on")
    assert (first in driver.texts, last in driver.texts) == (False, True)


def test_the_keys_enlarge_and_scroll_it_and_an_undo_takes_its_lines_back(driver):
    app = driver.play(None).app
    app.push(screen := MatchScreen.resuming(app, played("joyride/fragile-freeway", 30)))
    whole, few = list(screen.client.log), len(set(driver.texts) & set(screen.client.log))
    assert len(set(driver.key("l").texts) & set(whole)) > few
    assert whole[0] in driver.key("home").texts
    assert whole[0] not in driver.key("pagedown").texts
    screen.client.rewind(5)
    assert 2 < len(shorter := list(screen.client.log)) < 15
    assert shorter == whole[: len(shorter)]
    assert shorter[-1] in driver.key("end").texts


def test_it_comes_back_to_the_present_when_the_player_acts(driver):
    app = driver.play(None).app
    app.push(screen := MatchScreen.resuming(app, played("grand-prix/classic", 22)))
    driver.settle().key("home")
    assert "log-on" in driver.controls
    driver.click(next(id for id in driver.controls if id.startswith("card-"))).settle()
    assert "log-on" not in driver.controls
    assert screen.client.log.latest in driver.texts


def test_what_was_done_to_a_seat_is_summed_up_until_it_acts(driver):
    rival = {"at": [19, 14], "facing": "e", "dice": [1, 1]}
    set_down(driver, {"at": [14, 14], "dice": [1, 1], "items": ["rocket"]}, rival)
    driver.key("z").key("enter").settle()
    assert "Since your last turn" not in driver.texts
    driver.click("gear-1").click("go").settle()
    [line] = driver.match_screen.client.recap
    assert line.endswith("damage from the blast. It was Firecracker's Rocket.")
    assert {"Since your last turn", line} <= set(driver.texts)
    assert line not in driver.click("close-recap").texts
    while driver.view.decision.kind == "damage":
        driver.key("1").settle()
    assert driver.match_screen.client.recap == []
