"""Plays the real window with mouse and key events."""

import time

from pyglet.window import key as keys
from pyglet.window import mouse

from game.cli.window import open_match
from game.mods.loading import load_mods
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.menu.main_menu import Menu

FRAME = 0.1


def open_first_screen(app, track, players, seed):
    app.push(Menu(app))
    open_match(app, track, players, seed)


class Driver:
    waits_for_bots = True
    """So that a match takes the same frames on a busy machine as on an idle one."""

    def __init__(self, window):
        self.window, self.app = window, window.app
        self._pointer = (0, 0)
        window.forgiving = False

    def menu(self):
        """Start afresh at the menu."""
        self.play(None)
        while not self.app.screen.catalogue.ready:
            self.tick(0)
        self.app.refresh()
        return self

    def play(self, track, players=None, seed=1):
        """Open a match on a track, or on one named by id or path, up to a person's decision."""
        self.app.recall_settings()
        self.app.use(load_mods())
        for screen in self.app.screens:
            screen.on_close()
        self.app.screens, self.app.pointer = [], None
        track = (
            track if track is None or hasattr(track, "ruleset") else self.app.loader.track(track)
        )
        open_first_screen(self.app, track, players, seed)
        return self.settle()

    @property
    def screen(self):
        """The name of the top screen's class, such as "Results"."""
        return type(self.app.screen).__name__

    @property
    def match_screen(self):
        return next(s for s in self.app.screens if isinstance(s, MatchScreen))

    @property
    def match(self):
        return self.match_screen.host.recording.match

    @property
    def view(self):
        return self.match_screen.view

    @property
    def controls(self):
        """The ids of all that can be clicked."""
        return [control.id for control in self.app.hud.controls if control.on_click]

    @property
    def texts(self):
        return [stroke.text for stroke in self.app.hud.strokes if hasattr(stroke, "text")]

    def tick(self, seconds=FRAME):
        """One frame of time. Its HUD and marks are composed, but nothing is rasterised."""
        if isinstance(self.app.screen, MatchScreen) and self.waits_for_bots:
            self.app.screen.host.wait(120)
        self._send("on_update", seconds)
        assert self.app.hud.strokes
        self.app.visible[0].board(self.app.area)

    def settle(self, most_frames=200_000):
        """Let animations and bots run until a person must act or a dialog opens."""
        for _ in range(most_frames):
            self.tick()
            if not isinstance(self.app.screen, MatchScreen) or self.view.acting is not None:
                return self._camera_at_rest()
            if {"results", "next", "finish"} & set(self.controls):
                return self
        raise AssertionError("the match never came to rest")

    def _camera_at_rest(self):
        if isinstance(screen := self.app.screen, MatchScreen):
            screen.steer_camera(0)
            screen.director.arrive()
            self.app.refresh()
        return self

    def draw(self):
        self.window.switch_to()
        self.window.on_draw()

    def screenshot(self, path=None):
        from arcade import get_image

        self.draw()
        image = get_image().convert("RGB")
        if path:
            image.save(path)
        return image

    def resize(self, width, height):
        window = self.window
        for _ in range(2):  # the second time, X has nothing older left to report
            window.set_size(width, height)
            window.flip()
            time.sleep(0.02)
            window.dispatch_events()
        self._send("on_resize", width, height)

    def _send(self, *event):
        # Outside its event loop, pyglet would queue the event instead.
        self.window._allow_dispatch_event = True
        try:
            self.window.dispatch_event(*event)
        finally:
            self.window._allow_dispatch_event = False

    def _in_window(self, point):
        (width, height), area = self.window.get_size(), self.app.area
        return point[0] * width / area.width, height - point[1] * height / area.height

    def centre_of(self, control_id):
        """In the HUD's units."""
        found = [control for control in self.app.hud.controls if control.id == control_id]
        assert found, f"no control {control_id!r} among {self.controls}"
        return found[0].box.centre

    def on_screen(self, board_point):
        assert self.app.hud.strokes  # lays out the camera
        return self.match_screen.camera.to_screen(board_point)

    def move(self, point):
        self._pointer = self._in_window(point)
        self._send("on_mouse_motion", *self._pointer, 0, 0)

    def press(self, point, button=mouse.LEFT, shift=False):
        self.move(point)
        self._send("on_mouse_press", *self._pointer, button, keys.MOD_SHIFT if shift else 0)

    def drag_to(self, point):
        self._pointer = self._in_window(point)
        self._send("on_mouse_drag", *self._pointer, 0, 0, mouse.LEFT, 0)

    def release(self, button=mouse.LEFT):
        self._send("on_mouse_release", *self._pointer, button, 0)

    def click_at(self, point, button=mouse.LEFT, shift=False):
        self.press(point, button, shift)
        self.release(button)

    def right_click(self):
        self._send("on_mouse_press", *self._pointer, mouse.RIGHT, 0)

    def scroll(self, steps):
        self._send("on_mouse_scroll", *self._pointer, 0, steps)

    def point_at(self, control_id):
        self.move(self.centre_of(control_id))

    def click(self, control_id):
        """Input does not move time on: follow it with `settle` or `tick`."""
        self.click_at(self.centre_of(control_id))
        return self

    def _in_sight(self, point):
        """As a player would, turn to the whole board for a point that the camera does not show."""
        at, screen = self.on_screen(point), self.match_screen
        hidden = any(control.box.contains(at) for control in self.app.hud.controls)
        if hidden or not screen.camera.box.contains(at):
            screen.director.switch_to("whole")
            self._camera_at_rest()
        return self.on_screen(point)

    def point_board(self, point):
        self.move(self._in_sight(point))

    def click_board(self, point):
        self.click_at(self._in_sight(point))
        return self

    def drag_board(self, start, end, release=True):
        self.press(self.on_screen(start))
        self.drag_to(self.on_screen(end))
        if release:
            self.release()
        return self

    def drop(self, *paths, at=None):
        self._send(
            "on_file_drop", *(self._in_window(at) if at else (0, 0)), [str(path) for path in paths]
        )
        return self

    def hold(self, symbol, modifiers=0):
        """A press with no release, of one of pyglet's symbols."""
        self._send("on_key_press", symbol, modifiers)
        return self

    def let_go(self, symbol, modifiers=0):
        self._send("on_key_release", symbol, modifiers)
        return self

    def type(self, text):
        for character in text:
            self._send("on_text", character)
        return self

    def key(self, name, shift=False, types=""):
        """Such as "enter", "left", "1" or "ctrl+z". `types` is the text that follows the press."""
        *held, name = name.split("+")
        symbol = getattr(keys, f"_{name}" if name.isdigit() else name.upper())
        modifiers = (keys.MOD_SHIFT if shift else 0) | (keys.MOD_CTRL if held else 0)
        self._send("on_key_press", symbol, modifiers)
        if types:
            self._send("on_text", types)
        self._send("on_key_release", symbol, modifiers)
        return self
