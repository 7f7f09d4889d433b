"""The Arcade window: it passes input to the app, and draws what the app describes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import arcade
from pyglet.window import key as keys

from game.art import palette
from game.content.loader import Loader
from game.engine.geometry import Point
from game.ui.app import HEIGHT, WIDTH, App, Editor
from game.ui.board_display import BoardDisplay
from game.ui.desktop_window import DesktopWindow
from game.ui.keyboard import Keyboard
from game.ui.layer import Layer, Quad
from game.ui.speaker import Speaker

SMALLEST = (800, 500)
# After a stall, animations go on from where they were instead of leaping.
LONGEST_FRAME = 0.1


class Window(DesktopWindow):
    forgiving = True
    """Whether an error of Hairpin's own is shown and survived. Tests want it raised."""

    def __init__(self, loader: Loader, editor: Editor) -> None:
        self.app = App(loader, editor, self.close)
        self.app.clipboard = self._clipboard
        self.app.copy = self.set_clipboard_text
        self._keys = Keyboard(self.app)
        super().__init__(WIDTH, HEIGHT, "Hairpin")
        self.set_minimum_size(*SMALLEST)
        self.background_color = palette.channels(palette.FELT)
        quad = Quad(self.ctx)
        self._hud = Layer(quad)
        self._board = BoardDisplay(self, quad)
        self._full_screen = False
        self._speaker = Speaker()
        self.on_resize(*self.get_size())

    def dispatch_event(self, *event: Any) -> Any:
        try:
            return super().dispatch_event(*event)
        except Exception as error:
            from game.ui import (
                recovery,  # it brings in the match screen, which the menu can wait for
            )

            if not (self.app.screens and (self.forgiving or recovery.is_expected(error))):
                raise
            self.ctx.scissor = None
            recovery.recover(self.app, error)
        return None

    def to_hud(self, x: float, y: float) -> Point:
        width, height = self.get_size()
        area = self.app.area
        return (x * area.width / width, (height - y) * area.height / height)

    def on_resize(self, width: int, height: int) -> None:
        self.app.resize(*(max(1, side) for side in self.get_size()))

    def on_expose(self) -> None:
        self.app.stale = True

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME)
        self._keys.update(seconds)
        self.app.update(seconds)
        while self.app.sounds:
            self._speaker.play(*self.app.sounds.pop(0))
        if self.app.settings.full_screen != self._full_screen:
            self._full_screen = not self._full_screen
            self._keys.let_go()
            self.set_fullscreen(self._full_screen)
        self.app.stale |= self._board.wants_sharpening(seconds)

    def draw(self, dt: float) -> None:
        """Frames in which nothing changed are skipped, so that an idle window costs nothing."""
        if self.app.stale:
            super().draw(dt)

    def on_draw(self) -> None:
        app = self.app
        app.stale = False
        self.default_camera.use()
        self.clear()
        pixels, hud = self.get_framebuffer_size(), app.hud
        self._board.draw(app.visible[0].board(app.area), app.area, app.painter)
        self._hud.draw(hud, app.area, pixels, app.painter)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.move(self.to_hud(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.app.move(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.app.press(self.to_hud(x, y), shift=bool(modifiers & keys.MOD_SHIFT))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self.app.screen.on_right_click(self.to_hud(x, y))
            self.app.refresh()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.app.release(self.to_hud(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if scroll_y:
            self.app.scroll(scroll_y)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        name = self.key_name(symbol, modifiers)
        if name == "q" and modifiers & keys.MOD_COMMAND:
            self.app.quit()  # in full screen, where macOS's menu cannot close the window
        else:
            self._keys.press(name, modifiers)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keys.release(self.key_name(symbol, modifiers))

    def on_text(self, text: str) -> None:
        self._keys.type(text)

    def _clipboard(self) -> str:
        with suppress(UnicodeError):
            return str(self.get_clipboard_text())
        return ""

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        from game.ui.screens.menu.opening import open_file  # the menu opens sooner without it

        if paths and not self.app.screen.on_drop(Path(paths[0]), self.to_hud(x, y)):
            open_file(self.app, Path(paths[0]))
        self.app.refresh()

    def on_close(self) -> None:
        self.app.quit()

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self._keys.let_go()
