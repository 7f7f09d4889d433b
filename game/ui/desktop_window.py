"""Arcade's window, with the differences between Windows, macOS and X11 evened out."""

import sys
from typing import Any

import arcade
import pyglet
from pyglet.window import key as keys

from game.ui import cocoa
from game.ui.key_names import COCOA_PLACES, X11_PLACES, code_in, name_of

# For the title bar, and a task bar or a dock, at a scale of 1.
ROOM_FOR_BARS = 100
X11_KEY_RELEASE = 3


def _on(system: str) -> bool:
    return sys.platform == system


class DesktopWindow(arcade.Window):
    def __init__(self, width: int, height: int, title: str) -> None:
        """On a screen that is too small for it, it is smaller."""
        self._x11_code = 0
        self._x11_symbols: dict[int, int] = {}
        screen = pyglet.display.get_display().get_default_screen()
        scale = 1 if _on("darwin") else screen.get_scale()  # macOS measures screens in points
        room = (screen.width / scale, screen.height / scale - ROOM_FOR_BARS)
        share = max(0.25, min(1, room[0] / width, room[1] / height))
        width, height = int(width * share), int(height * share)
        # Skia has smoothed every edge already, and multisampling is dear without a GPU.
        super().__init__(width, height, title, resizable=True, antialiasing=False)
        if _on("win32") and share < 1:  # Windows would cascade it off the screen's foot
            left, top = (room[0] - width) / 2, (room[1] - height + ROOM_FOR_BARS) / 2.5
            self.set_location(screen.x + int(left * scale), screen.y + int(top * scale))
        if _on("darwin"):
            cocoa.quit_by_closing()

    def _create(self) -> None:
        self._file_drops = True  # Arcade 3 has no argument for it
        super()._create()

    def on_scale(self, scale: float, dpi: int) -> None:
        """It has moved to a screen of another density. Arcade heeds only a resize."""
        self.dispatch_event("on_resize", *self.get_size())

    def key_name(self, symbol: int | None, modifiers: int) -> str | None:
        """For the key event that is being handled."""
        place = None
        if _on("darwin"):
            code = cocoa.key_code()
            place = None if code is None else COCOA_PLACES.get(code)
        elif not _on("win32"):
            place, self._x11_code = X11_PLACES.get(code_in(symbol) or self._x11_code), 0
        return name_of(symbol, place, bool(modifiers & keys.MOD_SHIFT))

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """Called on X11 alone, for each press and release.

        pyglet ignores a symbol's presses until it has seen that symbol's release. So a release
        is given the symbol of its press, whatever Shift has done in between.
        """
        text, symbol = super()._event_text_symbol(event)
        code = self._x11_code = event.xkey.keycode
        if code and symbol:
            symbol = self._x11_symbols.setdefault(code, symbol)
            if event.type == X11_KEY_RELEASE:
                del self._x11_symbols[code]
        return text, symbol

    def _event_drag_enter(self, event: Any) -> None:
        """On X11, pyglet crashes on a drag that lists its few types in the event itself."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """It also crashes on a drop that is no file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)

    def on_deactivate(self) -> None:
        """The releases of keys that are down now go to another window."""
        self._x11_symbols.clear()
        getattr(self, "pressed_keys", set()).clear()
