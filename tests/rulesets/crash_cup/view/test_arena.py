"""Rumble Rage and Drift Derby, played in the window."""

import math

import pytest

from game.api import geometry
from game.api.crash_cup.actions import Flick
from tests.rulesets.crash_cup.view.mouse_play import (
    arrange,
    board_texts,
    flick,
    log,
    play_to_the_end,
    pull,
)
from tests.support import shipped_ids, shipped_track

CARS = {
    "red": (300, 350),
    "blue": (400, 350),
    "green": (150, 550),
    "yellow": (250, 550),
    "purple": (450, 550),
    "orange": (550, 550),
}


def about_to_flick(driver, track, **cars):
    driver.play(shipped_track(f"crash-cup/{track}").changed(wobble=0), ["human", "human"])
    arrange(driver, {**CARS, **cars}, phase="flick", dice=("red", "blue"))
    return driver


@pytest.fixture
def rumble(driver):
    return about_to_flick(driver, "rumble-rage")


@pytest.fixture
def spreading(driver):
    return driver.play("crash-cup/drift-derby", ["human", "human"])


@pytest.mark.parametrize("track", ["rumble-rage", "drift-derby"])
def test_a_whole_game_is_played_with_the_mouse_to_the_winners_screen(driver, track):
    play_to_the_end(driver.play(f"crash-cup/{track}", ["human", "normal"]))
    (winner,) = driver.match.state.winners
    assert driver.screen == "Results"
    assert driver.match.state.scores[winner] >= 10
    assert driver.view.name(winner) in " ".join(driver.texts)


@pytest.mark.parametrize("track", shipped_ids("crash-cup/"))
def test_every_track_shows_its_pieces_where_they_stand(driver, track):
    driver.play(track, ["human"] * 4).key("v").settle()  # the whole board
    picture = driver.screenshot()
    felt = picture.getpixel((2, 2))
    assert picture.getpixel(tuple(map(round, driver.on_screen((20, 20))))) != felt
    standing = {node.name: node.at for node in driver.match.state.scene if node.at}
    assert {name: piece.at for name, piece in driver.view.pieces.items()} == standing


def test_a_hit_offers_to_carry_on_or_bank(rumble):
    seat = rumble.view.acting
    flick(rumble, "red", 0, 0.1)
    assert {"roll", "bank"} <= set(rumble.settle().controls)
    assert "0 points, 1 more at risk" in rumble.texts
    rumble.click("bank").settle()
    assert rumble.match.state.scores[seat] == 1
    assert "banks 1 point" in log(rumble)


def test_a_failed_flick_says_why_and_what_it_cost(rumble):
    arrange(rumble, at_risk=3)
    flick(rumble, "red", 270, 0.05)
    said = " ".join(rumble.settle().texts)
    assert "The red car never reached blue." in rumble.view.notice[0]
    assert "loses 3 points" in said


def test_a_car_goes_the_other_way_from_the_pull(rumble):
    pull(rumble, "red", 270, 50)
    power = rumble.view.aim.power
    rumble.release()
    assert rumble.settle().match.cars["red"] == pytest.approx((300, 350 - 1500 * power), abs=3)


def test_a_press_beside_the_car_takes_it_but_a_click_does_not_flick(rumble):
    rumble.press(rumble.on_screen((300, 350 - 15 - 15 * rumble.view.pixel)))
    assert rumble.view.aim.car == "red"
    rumble.release()
    assert rumble.settle().match.cars == CARS
    assert rumble.match.state.phase == "flick"


@pytest.mark.parametrize("way", ["slide back", "escape", "right click"])
def test_a_pull_can_be_called_off(rumble, way):
    pull(rumble, "red", 0, 80)
    if way == "slide back":
        rumble.drag_to(rumble.on_screen(CARS["red"]))
    elif way == "escape":
        rumble.key("escape")
    else:
        rumble.right_click()
    rumble.release()
    assert rumble.settle().screen == "MatchScreen"
    assert (rumble.match.cars, rumble.match.state.phase) == (CARS, "flick")


def test_pressing_a_car_that_was_not_rolled_says_which_to_flick(rumble):
    rumble.click_board(CARS["green"])
    assert "Flick the red car or the blue car." in rumble.texts


def test_the_keys_choose_a_car_aim_and_flick(rumble):
    rumble.key("left").key("c")
    assert (rumble.view.aim.car, rumble.view.aim.angle) == ("blue", 180)
    power = rumble.view.aim.power
    rumble.key("left").key("right", shift=True).key("down")
    assert rumble.view.aim.angle == 182.5
    assert rumble.view.aim.power < power
    assert rumble.key("space").settle().match.state.at_risk == 1


def test_the_drift_block_is_placed_turned_moved_and_put_away(rumble):
    rumble.click("block").key("q").click_board((300, 200)).settle()
    assert rumble.match.block.at == pytest.approx((300, 200))
    assert rumble.match.block.angle == 15
    knob = geometry.towards((300, 200), 15, 35 + 16 * rumble.view.pixel)
    rumble.drag_board(knob, (300, 280)).settle()
    assert rumble.match.block.angle == 90
    rumble.drag_board((300, 210), (500, 210)).settle()
    assert rumble.match.block.at == pytest.approx((500, 200))
    assert rumble.click("block").settle().match.block is None


def test_the_drift_block_shows_where_it_may_not_go_and_stays_in_hand(rumble):
    rumble.click("block").point_board(CARS["green"])
    assert board_texts(rumble) == ["The drift block would lie on the green car."]
    assert rumble.click_board(CARS["green"]).settle().match.block is None
    assert rumble.click_board((300, 200)).settle().match.block is not None


def test_a_pull_is_as_fine_beside_a_banner_as_in_the_middle(rumble):
    powers = []
    for at in ((300, 350), (95, 350)):
        arrange(rumble, {"red": at})
        pull(rumble, "red", 0, 60)
        powers.append(rumble.view.aim.power)
        rumble.key("escape").release()
    assert powers[0] == powers[1]


def circles(driver):
    strokes = driver.match_screen.board(driver.app.area).over.strokes
    return [s.box.centre for s in strokes if getattr(s, "kind", None) == "oval"]


def test_pulling_to_where_a_hint_shows_gives_the_hinted_flick(rumble):
    rumble.view.hint = Flick("red", 30, 0.2)
    rumble.drag_board(CARS["red"], circles(rumble)[-1], release=False)
    assert (rumble.view.aim.angle, rumble.view.aim.power) == pytest.approx((30, 0.2))
    rumble.key("escape").release()


def test_the_end_of_a_hints_pull_stays_marked_while_the_string_is_pulled(rumble):
    rumble.view.hint = Flick("red", 30, 0.2)
    handhold = circles(rumble)[-1]
    pull(rumble, "red", 0, 30)
    assert pytest.approx(handhold) in circles(rumble)
    rumble.key("escape").release()


def test_the_frame_leaves_out_the_bare_table_round_an_arena(rumble):
    assert rumble.view.frame == (46, 46, 708, 708)


def test_pins_lie_neither_in_the_gate_nor_out_of_sight(driver):
    derby = about_to_flick(driver, "drift-derby", red=(400, 700), blue=(400, 500))
    strokes = derby.match_screen.board(derby.app.area).over.strokes
    heads = [stroke.box.centre for stroke in strokes if hasattr(stroke, "look")]
    assert len(heads) == 2
    for x, y in heads:
        assert derby.view.frame.contains((x, y))
        assert abs(x - 400) > 30 or not 500 < y < 700


def test_the_aiming_aid_shows_the_slide_up_to_the_first_thing_hit(rumble):
    pull(rumble, "red", 0, 120)
    rumble.tick()
    touching_blue = pytest.approx((370, 350), abs=1)
    assert touching_blue not in circles(rumble)
    rumble.view.aiming_aid = True
    assert touching_blue in circles(rumble)
    rumble.key("escape").release()


def test_cars_are_spread_by_dragging(spreading):
    spreading.drag_board(spreading.view.pieces["red"].at, (150, 150)).click("ready").settle()
    assert spreading.match.cars["red"] == pytest.approx((150, 150))


def test_cars_are_spread_with_the_keys(spreading):
    x, y = spreading.view.pieces["red"].at
    spreading.key("c").key("up").key("up").key("space").key("enter").settle()
    assert spreading.match.cars["red"] == pytest.approx((x, y + 30))


def test_a_car_dropped_too_close_to_another_goes_back(spreading):
    before = spreading.view.plan
    spreading.drag_board(before["red"], before["blue"])
    assert spreading.view.plan == before
    assert "The red car is too close to the blue car." in spreading.texts


def test_each_scatter_is_a_new_legal_spreading(spreading):
    first, second = (spreading.click("scatter").view.plan for _ in range(2))
    assert first != second
    assert spreading.click("ready").settle().match.cars == second


def test_a_car_that_touches_a_banner_is_shown_as_out(driver):
    flick(about_to_flick(driver, "drift-derby"), "green", 90, 0.3)
    assert "green" not in driver.settle().view.pieces
    assert "Out" in driver.texts
    assert "touched a banner" in driver.view.notice[0]


def test_ready_alone_is_enough_however_the_last_player_left_the_cars(spreading):
    arrange(spreading, {"red": None, "blue": (300, 300), "green": (331, 300)})
    cars = spreading.click("ready").settle().match.cars
    assert len(cars) == 6
    assert math.dist(cars["blue"], cars["green"]) >= 50 - 0.01
