"""Turns presses and releases into the app's keys: it adds modifiers, and repeats a held key."""

from typing import NamedTuple

from pyglet.window import key as keys

from game.ui.app import ARROWS, App
from game.ui.page import Page

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.04
REPEATING = {*ARROWS, "plus", "minus", "q", "e", "backspace", "delete"}
_SHIFTS = ("lshift", "rshift")
_MODIFIERS = ("shift", "ctrl", "alt", "command", "option", "windows", "meta", "lock", "function")


class Held(NamedTuple):
    name: str
    key: str
    """Its name with its modifier, as in "ctrl+left"."""
    screen: Page


class Keyboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self.let_go()

    def let_go(self) -> None:
        """For when releases may not come, as while another window has the keys."""
        self._held: Held | None = None
        self._down: set[str] = set()
        self._shift, self._wait = False, 0.0
        self._changed_screen = False

    def press(self, name: str | None, modifiers: int) -> None:
        self._shift = bool(modifiers & keys.MOD_SHIFT) or name in _SHIFTS
        if name in _SHIFTS:
            return
        self._held, self._changed_screen = None, False
        if name is None:
            return
        self._down.add(name)
        # Windows reports AltGr as Ctrl and the right Alt. With it, a key types a letter.
        alt_gr = modifiers & keys.MOD_CTRL and (modifiers & keys.MOD_ALT or "ralt" in self._down)
        if alt_gr or name.endswith(_MODIFIERS):
            return
        key = f"ctrl+{name}" if modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND) else name
        # Cocoa sends no release while Cmd is down, so nothing would end the repeat.
        if name in REPEATING and not modifiers & keys.MOD_COMMAND:
            self._held, self._wait = Held(name, key, self._app.screen), REPEAT_AFTER
        if key == "ctrl+v" or (key == "insert" and self._shift):
            self._app.paste()
        else:
            before = self._app.screen
            self._app.key(key, self._shift)
            self._changed_screen = self._app.screen is not before

    def type(self, text: str) -> None:
        """A key's letter follows its press. It is not meant for a screen that the key opened."""
        if not self._changed_screen:
            self._app.type(text)

    def release(self, name: str | None) -> None:
        self._changed_screen = False
        if name in _SHIFTS:
            self._shift = False
            return
        # A release may bear another name than its press, if Shift has changed in between.
        held = self._held
        if held and not (name in self._down and name in REPEATING - {held.name}):
            self._held = None
            self._down.discard(held.name)
        self._down -= {name}

    def update(self, seconds: float) -> None:
        if self._held and self._held.screen is not self._app.screen:
            self._held = None
        self._wait -= seconds
        if self._held and self._wait <= 0:
            self._wait = REPEAT_EVERY
            self._app.key(self._held.key, self._shift)
