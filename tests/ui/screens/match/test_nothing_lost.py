import errno
import os
import shutil
from pathlib import Path

import pytest

from game.mods.finding import mods_folder
from game.mods.installing import install
from game.play.recording.folders import AUTOSAVES, stored_in
from game.ui.recovery import recover
from game.ui.screens.dialogs import folders
from tests.support import ROOT

PROMISE = "Continue brings you back"


@pytest.fixture
def disk(home, monkeypatch):
    """While it is full, nothing can be written in the user's folder."""
    state, real_open = {"full": True}, Path.open

    def open_file(path, mode="r", *arguments, **keywords):
        if state["full"] and mode[0] in "wx" and home in path.parents:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real_open(path, mode, *arguments, **keywords)

    monkeypatch.setattr(Path, "open", open_file)
    return state


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (folder := tmp_path / "USB stick").mkdir()
    monkeypatch.setattr(folders, "usual_folders", lambda: [folder, tmp_path / "unplugged"])
    return folder


@pytest.fixture
def paused(driver, disk, stick):
    return driver.play("grand-prix/classic").click("card-5").settle().key("escape")


def test_with_a_full_disk_the_pause_menu_promises_nothing(paused):
    said = " ".join(paused.texts)
    assert PROMISE not in said
    assert "Leaving now would lose it" in said


@pytest.mark.parametrize("way", ["menu", "restart", "close", "drop"])
def test_every_way_out_of_an_unsaved_match_asks_first(paused, monkeypatch, way):
    closed, match = [], paused.match_screen
    monkeypatch.setattr(paused.app, "close", lambda: closed.append(True))
    other = {"close": paused.window.on_close, "drop": lambda: paused.drop("other.hairpin")}
    leave = other.get(way, lambda: paused.click(way))
    leave()
    assert "No space left" in " ".join(paused.texts)
    paused.key("escape")
    assert (paused.screen, paused.match_screen, closed) == ("Pause", match, [])
    leave()
    paused.click("discard")
    assert closed if way == "close" else match not in paused.app.screens


def test_a_match_saved_elsewhere_plays_on_from_there(paused, stick):
    state = paused.match.state
    paused.click("menu").click("elsewhere")
    assert "folder-1" not in paused.controls
    assert paused.click("folder-0").click("accept").screen == "Menu"
    (path,) = stick.iterdir()
    paused.click("saved").click("open-file").type(f'"{path}"').key("enter")
    assert paused.match.state == state


def test_a_copy_counts_only_until_the_next_action(paused, stick):
    paused.click("save").click("folder-0").click("accept")
    assert str(stick) in " ".join(paused.texts)
    paused.click("resume").click("card-2").settle().key("escape")
    assert paused.click("menu").screen == "AskChoice"


def test_another_place_that_is_full_too_is_asked_for_again(paused, home):
    paused.click("menu").click("elsewhere").click("type-path").type(str(home)).key("enter")
    assert "No space left" in " ".join(paused.texts)
    assert paused.click("close").screen == "ChooseFolder"


def test_once_there_is_room_again_the_match_is_saved_and_left(paused, disk):
    state = paused.click("menu").match.state
    disk["full"] = False
    assert paused.click("retry").click("continue").match.state == state


def test_after_an_error_a_match_that_is_not_saved_is_not_called_saved(driver, disk):
    disk["full"] = False
    driver.play("grand-prix/classic").click("card-5").settle()
    disk["full"] = True
    stored_in(AUTOSAVES)[0].unlink()
    recover(driver.click("card-2").app, RuntimeError())
    said = " ".join(driver.texts)
    assert "not being saved" in said
    assert "is saved in" not in said


def test_a_save_whose_mod_was_removed_says_what_is_missing_and_plays_on(driver):
    install(ROOT / "examples/mods/winter")
    driver.play("winter/lake-loop").key("escape")
    assert PROMISE in " ".join(driver.texts)
    assert driver.menu().click("continue").screen == "MatchScreen"
    shutil.rmtree(mods_folder())
    for path in (None, stored_in(AUTOSAVES)[0]):
        said = " ".join(
            (driver.menu().drop(path) if path else driver.menu().click("continue")).texts
        )
        assert "winter/fir" in said
        assert 'the mod "winter"' in said
        assert driver.click("close").screen == "MatchScreen"
