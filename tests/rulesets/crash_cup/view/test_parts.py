"""Moving parts and aimed chips in the window."""

import math

import pytest

from game.api import Canvas, geometry
from game.rulesets.crash_cup.view.aiming.aim import Aim
from game.rulesets.crash_cup.view.helping import aids, parts
from game.testing import load_track
from tests.mods.samples import MODS
from tests.rulesets.crash_cup.view.mouse_play import arrange, flick, log
from tests.support import shipped_track


def on_the_grid(driver, track):
    driver.play(track.changed(wobble=0), ["human", "human"]).key("enter").settle()
    return driver.match.card.car


def frames_of_flick(driver, car, angle, power, read):
    flick(driver, car, angle, power)
    frames = []
    while driver.view.acting is None:
        driver.tick(1 / 30)
        frames.append(read(driver.view.pieces))
    return frames


def test_the_sails_turn_smoothly_to_where_they_stop(driver):
    car = on_the_grid(driver, shipped_track("crash-cup/twirling-fairground"))
    began = driver.view.pieces["toy-windmill/sails"].angle
    angles = frames_of_flick(driver, car, 0, 0.1, lambda p: p["toy-windmill/sails"].angle)
    steps = [after - before for before, after in zip([began, *angles], angles, strict=False)]
    assert min(steps) > -0.2
    assert max(steps) < 8
    assert angles[-1] == driver.match.state.scene["toy-windmill/sails"].angle > began + 20


def test_a_car_looks_larger_in_flight_and_lands_beyond_the_brook(driver):
    car = on_the_grid(driver, shipped_track("crash-cup/serpent-speedway"))
    arrange(driver, {car: (850, 115)})
    frames = frames_of_flick(driver, car, 0, 0.1, lambda p: (p[car].scale, p[car].at[0]))
    scale, x = max(frames)
    assert (scale, x) == (pytest.approx(1.7, abs=0.1), pytest.approx(1150, abs=40))
    assert frames[-1][0] == 1
    assert frames[-1][1] > 1230


def test_the_ghost_of_the_sails_stands_where_the_car_will_find_them(driver):
    car = on_the_grid(driver, shipped_track("crash-cup/twirling-fairground"))
    arrange(driver, {car: (560, 170)})

    def ghost_turn(power):
        aids.mark_timing(canvas := Canvas(), driver.view, Aim.of(car, 53, power))
        (ghost,) = canvas.strokes
        turns = (geometry.bearing((750, 420), at) for at in ghost.contours[0])
        far = [
            t
            for t, at in zip(turns, ghost.contours[0], strict=True)
            if math.dist((750, 420), at) > 90
        ]
        return min((turn - 20) % 90 for turn in far) + 6

    # 187 mm from the car to the sails' reach, at 70 degrees a second.
    for power in (0.15, 0.8):
        speed = math.sqrt(2 * 1500 * 1500 * power)
        seconds = (speed - math.sqrt(speed**2 - 2 * 1500 * 188)) / 1500
        assert ghost_turn(power) == pytest.approx(70 * seconds, abs=2)


@pytest.mark.parametrize(
    "kind", ["gate", "turnstile", "block", "slider", "windmill", "booster", "magnet", "ramp"]
)
def test_each_part_shows_how_it_will_move(kind):
    track = shipped_track("crash-cup/rumble-rage")
    scene = track.scene()
    parts.mark_motions(plain := Canvas(), scene, 1)
    scene.add(track.node(f"toy-{kind}", (400, 400)))
    parts.mark_motions(marked := Canvas(), scene, 1)
    assert not plain.strokes
    assert marked.strokes
    assert all(math.dist(mark.box.centre, (400, 400)) < 130 for mark in marked.strokes)


def test_a_rail_says_that_it_is_harmless_and_a_print_says_nothing(driver):
    view = driver.play("crash-cup/pinball-palace", ["human", "human"]).view
    assert view.explain((420, 780))[0] == "Rail"
    assert view.explain((420, 220)) is None


@pytest.fixture
def towing(driver):
    car = on_the_grid(driver, load_track("crash-cup/haba-grand-prix", MODS / "tow-rope"))
    (rival,) = (card.car for card in driver.match.state.cards if card.car != car)
    driver.match.card.chips = ["tow-rope"]
    arrange(driver, {car: (560, 200), rival: (760, 250)})
    return car


def test_a_new_chip_is_explained_and_aimed_with_the_mouse(driver, towing):
    assert "Trade places with a rival within 400 mm." in driver.texts
    driver.click("chip-0").click_board((1000, 500)).settle()
    assert driver.match.card.chips == ["tow-rope"]
    driver.click_board((765, 245)).settle()
    assert driver.view.pieces[towing].at == (760, 250)
    assert "plays Tow Rope" in log(driver)


def test_a_new_chip_is_aimed_or_kept_with_the_keys(driver, towing):
    driver.key("1").key("escape").key("space").settle()
    assert driver.match.card.chips == ["tow-rope"]
    driver.key("1").key("right").key("space").settle()
    assert driver.match.cars[towing] == (760, 250)
