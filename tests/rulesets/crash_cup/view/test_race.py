"""The HABA Grand Prix, played in the window."""

import pytest

from tests.rulesets.crash_cup.view.mouse_play import (
    arrange,
    board_texts,
    flick,
    log,
    play_to_the_end,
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
@pytest.mark.parametrize(
    ("at", "edge"), [((16, 300), "left"), ((600, 644), "top"), ((300, 16), "bottom")]
)
def test_full_power_is_within_the_window_from_the_tables_edge(race, at, edge, zooms):
    car = race.match.card.car
    for _ in range(zooms):
        race.click("zoom-in")
    arrange(race, {car: at})
    for _ in range(20):
        race.tick()
    x, y = race.on_screen(at)
    race.press((x, y))
    race.drag_to({"left": (1, y), "top": (x, 1), "bottom": (x, race.app.area.height - 1)}[edge])
    assert race.view.aim.power == 1
    race.key("escape").release()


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
