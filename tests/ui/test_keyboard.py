"""The window is sent the events that pyglet sends on Windows, macOS and X11."""

import sys
from types import SimpleNamespace

import pytest
from pyglet.window import key as keys

from game.editor.screens.guide import open_guide
from game.ui import cocoa, desktop_window
from game.ui.page import Page
from game.ui.screens.dialogs.questions import AskText

CTRL, ALT, SHIFT, COMMAND = keys.MOD_CTRL, keys.MOD_ALT, keys.MOD_SHIFT, keys.MOD_COMMAND


class Listener(Page):
    def __init__(self):
        self.heard = []

    def draw(self, hud, area):
        hud.box(area, fill="white")

    def on_key(self, key, shift):
        self.heard.append(f"shift+{key}" if shift else key)
        return True


@pytest.fixture
def heard(driver):
    driver.play(None).app.push(Listener())
    yield driver.app.screen.heard
    driver.window.on_deactivate()


def pretend(monkeypatch, system, key_code=None):
    monkeypatch.setattr(desktop_window, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(cocoa, "key_code", lambda: key_code)


def wait_a_second(driver):
    for _ in range(10):
        driver.tick()


@pytest.mark.parametrize(
    ("system", "key_code", "symbol", "modifiers", "meant"),
    [
        pytest.param("darwin", 39, None, 0, [], id="ä or a dead key"),
        pytest.param("darwin", 19, None, 0, ["2"], id="é on AZERTY"),
        pytest.param("darwin", 21, keys.APOSTROPHE, 0, ["4"], id="' on AZERTY"),
        pytest.param("darwin", 39, keys.APOSTROPHE, 0, ["apostrophe"], id="' on QWERTY"),
        pytest.param("darwin", 27, keys.PARENRIGHT, 0, ["minus"], id=") on AZERTY"),
        pytest.param("darwin", 18, keys.PLUS, SHIFT, ["shift+plus"], id="+ on Swiss"),
        pytest.param("darwin", 16, keys.Z, COMMAND, ["ctrl+z"], id="Cmd+Z on QWERTZ"),
        pytest.param("darwin", 1, None, COMMAND, ["ctrl+s"], id="Cmd+S on Russian"),
        pytest.param("linux", None, keys.user_key(39), CTRL, ["ctrl+s"], id="Ctrl+S on Russian"),
        pytest.param("linux", None, keys.user_key(23), SHIFT, ["shift+tab"], id="Shift+Tab"),
        pytest.param("linux", None, keys.user_key(108), 0, [], id="AltGr on X11"),
        pytest.param("win32", None, keys.S, CTRL | ALT, [], id="ś with AltGr"),
        pytest.param("win32", None, keys.user_key(39), 0, [], id="no X11 code on Windows"),
        pytest.param("win32", None, keys.NUM_ADD, keys.MOD_NUMLOCK, ["plus"], id="keypad"),
    ],
)
def test_a_key_means_the_same_on_any_layout(
    driver, heard, monkeypatch, system, key_code, symbol, modifiers, meant
):
    pretend(monkeypatch, system, key_code)
    driver.hold(symbol, modifiers).let_go(symbol, modifiers)
    assert heard == meant


def test_a_key_with_no_symbol_leaves_the_match_running(driver):
    driver.play("grand-prix/classic").hold(None).type("ä").let_go(None).tick()
    assert driver.screen == "MatchScreen"


def test_alt_gr_is_not_ctrl_even_where_windows_leaves_out_the_alt(driver, heard):
    driver.hold(keys.LCTRL, CTRL).hold(keys.RALT, CTRL).hold(keys.Z, CTRL).let_go(keys.Z, CTRL)
    driver.let_go(keys.LCTRL).let_go(keys.RALT).key("ctrl+z")
    assert heard == ["ctrl+z"]


def test_a_held_key_repeats_with_its_modifiers(driver, heard):
    wait_a_second(driver.hold(keys.LEFT, CTRL | SHIFT))
    assert len(heard) > 3
    assert set(heard) == {"shift+ctrl+left"}


@pytest.mark.parametrize(
    ("symbol", "modifiers", "then"),
    [
        pytest.param(keys.LEFT, COMMAND, lambda driver: None, id="no release under Cmd"),
        pytest.param(keys.PLUS, SHIFT, lambda driver: driver.let_go(keys._1), id="another symbol"),
        pytest.param(keys.MINUS, 0, lambda driver: driver.let_go(None), id="no symbol"),
        pytest.param(keys.LEFT, CTRL, lambda driver: driver.let_go(keys.LCTRL), id="Ctrl let go"),
        pytest.param(keys.LEFT, 0, lambda driver: driver.window.on_deactivate(), id="focus lost"),
    ],
)
def test_a_repeat_never_sticks(driver, heard, symbol, modifiers, then):
    then(driver.hold(symbol, modifiers))
    wait_a_second(driver)
    assert len(heard) == 1


def test_rolling_from_one_arrow_to_the_next_repeats_the_second(driver, heard):
    wait_a_second(driver.hold(keys.LEFT).hold(keys.UP).let_go(keys.LEFT))
    assert heard[:4] == ["left", "up", "up", "up"]


@pytest.mark.parametrize(
    "paste",
    [
        lambda driver: driver.key("ctrl+v"),
        lambda driver: driver.hold(keys.V, COMMAND),
        lambda driver: driver.key("insert", shift=True),
        lambda driver: driver.right_click(),
    ],
)
def test_a_text_field_takes_a_paste_as_one_line_that_fits(driver, monkeypatch, paste):
    answers = []
    monkeypatch.setattr(driver.window, "get_clipboard_text", lambda: "Zoë\r\nand\0 Bob\r\n")
    driver.play(None).app.push(AskText(driver.app, "Name", answers.append, text="x", longest=10))
    paste(driver)
    driver.key("enter")
    assert answers == ["Zoë and Bo"]


def test_cmd_q_asks_about_unsaved_work(driver, home, monkeypatch):
    closed = []
    monkeypatch.setattr(driver.app, "close", lambda: closed.append(True))
    app = driver.play(None).app
    app.editor.open_editor(app, app.loader.library.files("tracks")["grand-prix/classic"])
    app.screen.bench.set(("name",), "Changed")
    driver.hold(keys.Q, COMMAND)
    assert (driver.screen, closed) == ("AskChoice", [])
    driver.click("discard")
    assert closed == [True]


def test_the_quit_in_macos_s_menu_closes_the_window_instead_of_ending_the_process(monkeypatch):
    actions = {"h": "hide:", "": None, "q": "terminate:"}
    items = [
        SimpleNamespace(
            keyEquivalent=lambda key=key: key,
            setAction_=lambda action, key=key: actions.update({key: action}),
        )
        for key in actions
    ]
    menu = SimpleNamespace(itemAtIndex_=items.__getitem__, numberOfItems=items.__len__)
    bar = SimpleNamespace(itemAtIndex_=[SimpleNamespace(submenu=lambda: menu)].__getitem__)
    monkeypatch.setattr(cocoa, "_application", lambda: SimpleNamespace(mainMenu=lambda: bar))
    bridge = SimpleNamespace(get_selector=str, cfstring_to_string=str)
    monkeypatch.setattr(cocoa, "_bridge", lambda: bridge)
    cocoa.quit_by_closing()
    assert actions == {"h": "hide:", "": None, "q": "performClose:"}


@pytest.mark.parametrize(("system", "key"), [("darwin", "Cmd"), ("win32", "Ctrl")])
def test_help_names_this_system_s_key(driver, monkeypatch, system, key):
    driver.play("grand-prix/classic")
    monkeypatch.setattr(sys, "platform", system)
    driver.point_at("zoom-in")
    assert f"hold {key} and" in " ".join(driver.texts)
    open_guide(driver.app)
    assert f"{key}+S, {key}+E" in driver.texts
