"""Seeded random clicks, keys and resizes, which no screen may fail on."""

from random import Random

import pytest

from game.play.recording.folders import REPLAYS
from game.play.simulation import play_bots
from game.player.settings import store_settings
from tests.support import EFFORT, SHIPPED_RULESETS, first_track_of
from tests.ui.screens.test_screens import ROUTES

KEYS = ["left", "right", "up", "down", "tab", "enter", "space", "escape", "plus", "minus", "f1"]
KEYS += ["ctrl+z", "ctrl+left", "home", "end", "pagedown", "backspace", *"123456qezxasdhuf"]
SIZES = [(1024, 640), (1280, 720), (800, 500), (1500, 700)]


def fiddle(driver, seed, steps):
    random, app, drawn = Random(seed), driver.app, set()

    def anywhere():
        return (random.uniform(0, app.area.width), random.uniform(0, app.area.height))

    def drag():
        driver.press(anywhere())
        driver.drag_to(anywhere())
        if random.random() < 0.8:
            driver.release()

    def click_control():
        driver.click(random.choice(driver.controls))

    moves = {
        click_control: 8,
        drag: 3,
        driver.right_click: 1,
        (lambda: driver.click_at(anywhere())): 3,
        (lambda: driver.move(anywhere())): 3,
        (lambda: driver.key(random.choice(KEYS), random.random() < 0.2)): 8,
        (lambda: driver.type(random.choice(["a", "Ж", "漢", "{x}", " "]))): 1,
        (lambda: driver.scroll(random.choice([-1, 1, 3]))): 1,
        (lambda: [driver.tick() for _ in range(12)]): 4,
        (lambda: driver.resize(*random.choice(SIZES))): 0.15,
    }
    for _ in range(steps):
        random.choices(list(moves), list(moves.values()))[0]()
        driver.tick()
        assert driver.controls, f"{driver.screen} offers no way on"
        if driver.screen not in drawn:
            drawn.add(driver.screen)
            driver.draw()


@pytest.fixture(autouse=True)
def window_stays(driver, monkeypatch):
    monkeypatch.setattr(driver.app, "close", lambda: None)
    monkeypatch.setattr(driver.window, "set_fullscreen", lambda on: None)


@pytest.mark.parametrize("seed", range(EFFORT))
def test_no_screen_fails_on_random_input(driver, home, seed):
    for number, (_, way_in, _) in enumerate(ROUTES):
        replay = home / REPLAYS / "race.hairpin"
        play_bots(first_track_of("grand-prix"), ["random", "random"], seed, replay)
        store_settings(players=[])  # or whoever played on the last route would be seated
        driver.menu()
        for control in way_in:
            driver.click(control).settle()
        fiddle(driver, seed * 100 + number, 15)


@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize("ruleset", SHIPPED_RULESETS)
def test_no_game_fails_on_random_input(driver, ruleset, seed):
    driver.menu().click("settings").click("practice-true")
    driver.play(first_track_of(ruleset), ["human", "random", "human"], seed)
    match = driver.match_screen
    for burst in range(15):
        driver.app.home(match)
        fiddle(driver, seed * 100 + burst, 10)
