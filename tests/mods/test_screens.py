"""Mods in the real window."""

import os

import pytest

from game.editor import open_editor
from game.mods.installing import install, packed
from game.mods.loading import load_mods
from game.mods.records import read_records
from game.ui.screens.mods.mod_list import ModsScreen
from tests.driver import open_first_screen
from tests.mods.samples import COUNTER, MODS, document, scripted


@pytest.fixture
def start(driver):
    """Opens the window with the installed mods: at the menu, or in a match."""

    def start(track=None, players=("human", "random")):
        driver.menu()
        driver.app.use(load_mods())
        driver.app.screens = []
        open_first_screen(driver.app, track and driver.app.loader.track(track), players, 1)
        return driver.settle()

    return start


def says(driver, words):
    return any(words in text for text in driver.texts)


def open_mods(driver):
    driver.app.push(ModsScreen(driver.app))
    return driver


def save_change(driver, path, old, new):
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, (1, 1))
    for _ in range(25):
        driver.tick()


def test_a_mod_is_installed_switched_off_and_removed_by_mouse(start, tmp_path, monkeypatch, home):
    (tmp_path / "winter.zip").write_bytes(packed(MODS / "winter")[1])
    monkeypatch.setattr("game.ui.screens.mods.install.user_downloads_path", lambda: tmp_path)
    driver = open_mods(start()).click("install").click("install-0")
    assert "winter/lake-loop" in driver.app.loader.library.files("tracks")
    driver.click("switch-winter")
    assert "winter/lake-loop" not in driver.app.loader.library.files("tracks")
    driver.click("about-winter").click("remove").click("delete")
    assert (driver.screen, os.listdir(home / "mods")) == ("ModsScreen", [])


def test_a_path_that_is_no_mod_is_explained_and_kept_to_be_mended(start):
    driver = open_mods(start()).click("install").click("type-path")
    driver.app.screen.on_text("nowhere.zip")
    driver.key("enter")
    assert says(driver, "There is no such file or folder")
    assert "nowhere.zip" in driver.texts


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_only_the_trust_button_trusts(start, make_mod, tripwire, key):
    install(make_mod("a", {"main.py": tripwire.code}, script="main.py"))
    driver = open_mods(start()).click("trust-a")
    assert says(driver, "not sandboxed")
    driver.key(key)
    assert (driver.screen, tripwire.ran) == ("ModsScreen", False)
    driver.click("trust-a").click("trust")
    assert tripwire.ran
    driver.click("about-a").click("distrust")
    assert "trust-a" in driver.controls


def test_a_mod_cannot_reword_the_question_of_trust(start, make_mod):
    sentences = {"Trust and run it": "Not now", "Mods": "Toys"}
    english = document("language", name="English", sentences=sentences)
    install(make_mod("a", {"main.py": "", "content/languages/en.yaml": english}))
    driver = open_mods(start()).click("trust-a")
    assert "Trust and run it" in driver.texts
    assert "Toys" in driver.key("escape").texts
    driver.menu()


def test_code_that_changes_while_the_question_is_open_is_asked_about_again(
    start, make_mod, home, tripwire
):
    install(make_mod("a", {"main.py": ""}, script="main.py"))
    driver = open_mods(start()).click("trust-a")
    (home / "mods/a/main.py").write_text(tripwire.code)
    driver.click("trust")
    assert (says(driver, "has changed"), tripwire.ran) == (True, False)


def test_a_match_asks_first_and_again_when_its_script_is_saved(start, make_mod, home, tripwire):
    install(make_mod("a", scripted(COUNTER)))
    driver = start("a/road")
    assert driver.screen == "AskTrust"
    assert driver.click("trust").settle().screen == "MatchScreen"
    save_change(driver, home / "mods/a/rock.py", "class ", f"{tripwire.code}class ")
    assert (driver.screen, tripwire.ran) == ("AskTrust", False)
    assert driver.click("trust").settle().screen == "MatchScreen"
    assert (tripwire.ran, list(read_records().trusted)) == (True, ["a"])


def test_a_scripts_fault_leaves_the_match_saved_and_playable(start, make_mod):
    install(make_mod("a", scripted(COUNTER.replace("self.step", "1 / 0"))), trust=True)
    driver = start("a/road").click("card-3").settle()
    assert says(driver, "rock.py:10:1")
    assert driver.match_screen.host.autosave.path.exists()
    driver.click("switch-off").settle().click("card-3").settle()
    assert (driver.screen, driver.match.state.round) == ("MatchScreen", 2)


def test_racetrack_is_played_by_key_and_by_mouse(start):
    install(MODS / "racetrack", trust=True)
    driver = start("racetrack/kidney", ["human"])
    x, y = driver.match.car(0).at
    driver.key("d").settle().click_board((x + 62, y + 17)).settle()
    assert driver.match.summary() == {"cars": [(x + 60, y + 20)], "speeds": [(2, 1)]}


def test_racetrack_opens_in_the_editor_with_its_gates_and_tokens(start, home):
    install(MODS / "racetrack", trust=True)
    driver = start()
    open_editor(driver.app, home / "mods/racetrack/content/tracks/kidney.yaml")
    driver.tick()
    assert not driver.app.screen.document.draft.problems
    assert "tool-gates" in driver.controls
    assert any("ink-blot" in id for id in driver.click("shelf-tokens").controls)
