"""The camera frames each decision and follows the action, and yields to a player."""

from itertools import pairwise

import pytest

from game.play.host.host import new_recording
from game.play.seats import bot_action, bot_chance, seat_players
from game.ui.layer import Quad
from game.ui.screens.match.match_screen import MatchScreen
from tests.rulesets.joyride.view.test_dashboard import set_down
from tests.support import shipped_track

HEX, CAR = 24, {"at": [14, 14], "dice": [1, 2]}


def looking(driver):
    camera = driver.match_screen.camera
    return (*camera.centre, camera.zoom)


def let_pass(driver, frames=15):
    for _ in range(frames):
        driver.tick()


def in_sight(driver, point):
    return driver.match_screen.camera.box.contains(driver.on_screen(point))


def test_a_decision_is_framed_closely_and_one_key_shows_the_whole_board(driver):
    camera = set_down(driver, CAR).match_screen.camera
    assert camera.scale * HEX > 36
    assert all(in_sight(driver, point) for point in driver.view.decision_points(0))
    let_pass(driver.key("v"))
    assert camera.zoom == 1
    let_pass(driver.click("follow"))
    assert camera.scale * HEX > 36


def test_the_camera_glides_to_the_next_car_with_no_leap_and_no_repaint(driver, monkeypatch):
    set_down(driver, CAR).draw()
    painted, mark = [], driver.view.pieces["car-1"].at
    texture = Quad.texture
    monkeypatch.setattr(Quad, "texture", lambda *given: painted.append(given) or texture(*given))
    driver.click("go").key("space")
    way = [driver.on_screen(mark)]
    for frame in range(90):
        driver.tick(1 / 60)
        way.append(driver.on_screen(mark))
        if frame % 15 == 0:
            driver.draw()
    strides = [abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(way)]
    assert max(strides) < sum(strides) / 10
    assert in_sight(driver, mark)
    assert painted == []


def test_it_stays_where_a_player_put_it_and_keeps_their_zoom(driver):
    middle = set_down(driver, CAR).match_screen.camera.box.centre
    driver.move(middle)
    driver.scroll(2)
    driver.press(middle)
    driver.drag_to((middle[0] + 450, middle[1]))
    driver.release()
    put = looking(driver)
    let_pass(driver.key("up"))
    assert looking(driver) == put
    driver.click("go").settle()
    assert looking(driver)[2] == put[2]
    assert in_sight(driver, driver.view.pieces["car-1"].at)


def test_it_never_moves_while_the_button_is_down(driver):
    set_down(driver, CAR).key("v").tick(0.05)
    driver.press(driver.match_screen.camera.box.centre)
    held = looking(driver)
    let_pass(driver)
    assert looking(driver) == held
    driver.release()
    let_pass(driver)
    assert looking(driver)[2] == 1


@pytest.mark.parametrize("setting", [{"reduced_motion": True}, {"camera": False}])
def test_a_setting_keeps_it_on_the_whole_board(driver, setting):
    set_down(driver, CAR).app.change_settings(**setting)
    assert looking(driver.click("go").settle())[2] == 1


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("track_id", ["grand-prix/classic", "joyride/fragile-freeway"])
def test_the_winning_move_is_in_slow_motion_unless_motion_is_reduced(driver, track_id, still):
    track = shipped_track(track_id)
    recording, chance = new_recording(track, seat_players(track, ["easy"] * 2), 1), bot_chance(1)
    while not recording.match.finished:
        seat = recording.match.deciding()[0]
        recording.act(seat, bot_action(recording.match, seat, "easy", chance))
    driver.play(None).app.change_settings(reduced_motion=still)
    driver.app.push(screen := MatchScreen.resuming(driver.app, recording))
    screen.client.jump_to(len(recording.steps) - 3)
    slowed = set()
    while not screen.client.over:
        driver.tick()
        slowed |= {screen.client.moment} if screen.view.slow_motion else set()
    assert slowed == (set() if still else {len(recording.steps)})
