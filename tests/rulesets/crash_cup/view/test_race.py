"""The HABA Grand Prix, played in the window."""

from dataclasses import replace

import pytest

from game.api import geometry
from tests.rulesets.crash_cup.view.mouse_play import (
    arrange,
    board_texts,
    flick,
    log,
    play_to_the_end,
    pull,
)
from tests.support import shipped_track

TRACK = "crash-cup/haba-grand-prix"


@pytest.fixture
def race(driver):
    driver.play(shipped_track(TRACK).changed(wobble=0), ["human", "human"])
    return driver.click_board((550, 185)).settle()


def test_a_whole_race_is_played_with_the_mouse_to_the_winners_screen(driver):
    track = shipped_track(TRACK).changed(power_ups="players")
    play_to_the_end(driver.play(track, ["human", "normal"]))
    (winner,) = driver.match.state.winners
    assert driver.screen == "Results"
    assert driver.match.state.cards[winner].laps == 3
    assert driver.view.name(winner) in " ".join(driver.texts)


def test_the_car_shows_that_it_must_start_in_the_starting_area(driver):
    driver.play(TRACK, ["human", "human"]).point_board((900, 200))
    assert board_texts(driver) == ["The whole car must be in the starting area."]
    assert driver.click_board((900, 200)).settle().match.cars == {}
    driver.click_board((550, 200)).settle()
    assert driver.match.cars[driver.match.card.car] == pytest.approx((550, 200))


def test_power_ups_and_the_car_are_placed_with_the_keys(driver):
    driver.play(shipped_track(TRACK).changed(power_ups="players"), ["human", "human"])
    for _ in range(7):
        driver.key("enter").settle()
    assert len(driver.match.state.scene.with_trait("power_up")) == 6
    assert driver.match.state.phase == "flick"


@pytest.mark.parametrize("zooms", [0, 3])
@pytest.mark.parametrize(("at", "angle"), [((16, 300), 0), ((600, 644), 270), ((300, 16), 90)])
def test_a_pull_gives_one_power_anywhere_and_full_power_is_in_reach(race, at, angle, zooms):
    car = race.match.card.car
    for _ in range(zooms):
        race.click("zoom-in")
    arrange(race, {car: at})
    for _ in range(20):
        race.tick()
    pull(race, car, angle, 60)
    assert race.view.aim.power == pytest.approx(0.094, abs=1e-3)
    race.key("escape").release()
    race.click_board(at)
    middle = race.match_screen.camera.box.centre
    race.press(middle)
    race.drag_to(geometry.towards(middle, -angle, -161))
    assert race.view.aim.power == 1
    assert geometry.turn_between(race.view.aim.angle, angle) == pytest.approx(0, abs=0.01)
    race.key("escape").release()


def test_a_pull_that_runs_out_of_room_says_how_to_get_more(race):
    race.press(race.on_screen(race.match.cars[race.match.card.car]))
    race.drag_to((1, 300))
    race.view.aim = replace(race.view.aim, tension=0.5)
    assert "pull from anywhere" in race.view.prompt(race.view.acting)
    race.key("escape").release()


def test_a_missed_gate_is_said_and_stays_marked(race):
    seat, car = race.view.acting, race.match.card.car
    race.match.card.passed = 2
    arrange(race, {car: (700, 590)})
    flick(race, car, 180, 0.1)
    assert "missed gate 2" in log(race.settle())
    arrange(race, seat=seat, phase="flick")
    marks = race.match_screen.board(race.app.area).under.strokes
    assert "Missed!" in [stroke.text for stroke in marks if hasattr(stroke, "text")]
    assert "You missed the red gate" in race.view.prompt(seat)


def test_a_crash_says_why_until_the_next_persons_turn_and_turns_the_car_over(race):
    car = race.match.card.car
    flick(race, car, 270, 0.2)
    while race.view.notice is None and race.view.acting is None:
        race.tick()
    assert f"The {car} car hit a banner." in race.texts
    assert race.settle().view.pieces[car].look.image == "crash-cup/car-defective"
    assert "Defective" in race.texts
    assert race.view.notice is None


def test_a_car_that_falls_off_the_table_is_seen_again_whole(race):
    car = race.match.card.car
    arrange(race, {car: (1100, 100)})
    flick(race, car, 0, 0.3)
    piece = race.settle().view.pieces[car]
    assert (piece.at, piece.opacity, piece.scale) == (race.match.cars[car], 1, 1)
    assert "fell off the table" in log(race)


def test_a_drawn_chip_is_shown_and_explained(race):
    arrange(race, pile=["double-blitz"])
    flick(race, race.match.card.car, 0, 0.17)
    said = set()
    while race.view.acting is None:
        race.tick()
        said.update(race.texts)
    assert any(text.startswith("Double Blitz: ") for text in said)
    assert "draws Double Blitz" in log(race)


def test_a_chip_is_played_by_a_click_and_one_that_cannot_be_says_why(race):
    race.match.card.chips = ["under-repair", "double-blitz"]
    arrange(race)
    assert "chip-0" not in race.controls
    assert "Your car needs no repair." in race.texts
    seat = race.view.acting
    race.click("chip-1").settle()
    flick(race, race.match.card.car, 0, 0.05)
    assert race.settle().view.acting == seat
    assert "1 flick left" in race.texts


def test_a_persons_chips_stay_in_the_tray_while_a_bot_drives(driver):
    driver.play(TRACK, ["human", "easy"]).key("enter").settle()
    driver.match.card.chips.append("karambolage")
    flick(driver, driver.match.card.car, 0, 0.02)
    while driver.view.match.state.seat == 0:
        driver.tick()
    assert "Karambolage" in driver.texts
