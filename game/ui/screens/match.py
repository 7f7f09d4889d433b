"""The match screen: the board in the middle, and input passed on to the ruleset's view."""

import math
import secrets
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect
from game.engine.track import Track
from game.play.seats import Seat
from game.ui.camera import Camera
from game.ui.director import Director
from game.ui.screens import match_panels
from game.ui.screens.cover import Cover
from game.ui.screens.pause import Pause
from game.ui.screens.reading import open_rules
from game.ui.screens.results import Results
from game.ui.screens.screen import Board, Screen
from game.view.hud import Hud
from game.words import tr

if TYPE_CHECKING:
    from game.ui.app import App

SIDEBAR, GAP = 272, 10
# A press that moves less than this is a click, not a pan.
CLICK_SLACK = 6
ZOOM_STEP, PAN_STEP = 1.2, 30
SECONDS_BEFORE_RESULTS = 0.5
PAN_KEYS = {"ctrl+left": (1, 0), "ctrl+right": (-1, 0), "ctrl+up": (0, 1), "ctrl+down": (0, -1)}


class MatchScreen(Screen):
    def __init__(
        self, app: "App", track: Track, seats: Sequence[Seat], seed: int | None = None
    ) -> None:
        super().__init__(app)
        self.director = Director(track, list(seats), secrets.randbits(52) if seed is None else seed)
        self.view = self.director.view
        self.camera = Camera(track.layout.bounds)
        self._until_results = SECONDS_BEFORE_RESULTS
        self._view_drags = False
        self._pan_from: Point | None = None
        self._clicking = self._pressed_to_skip = False

    def restart(self) -> None:
        self.app.home(MatchScreen(self.app, self.director.track, self.director.seats))

    def update(self, seconds: float) -> bool:
        director = self.director
        changed = director.update(seconds * self.app.speed)
        if self.view.follow and self._pan_from is None:
            if self.camera.follow(self.view.follow, seconds):
                changed = True
            else:
                self.view.follow = None
        if director.covered:
            self.app.push(Cover(self.app, director))
        elif director.over and self._until_results > 0:
            self._until_results -= seconds
            if self._until_results <= 0:
                self._show_results()
        return changed

    def _show_results(self) -> None:
        self.app.push(Results(self.app, self.director, self.restart))

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.director.track, self.restart))

    def draw(self, hud: Hud, area: Rect) -> None:
        director, view = self.director, self.view
        main, sidebar = area.inset(GAP).split_x(-SIDEBAR, GAP)
        prompt, rest = main.split_y(54, GAP)
        self.camera.box, tray = rest.split_y(-view.tray_height, GAP)
        pointer = self.app.pointer if self.app.screen is self else None
        on_board = pointer and (self._view_drags or self.camera.box.contains(pointer))
        view.pointer = self.camera.to_board(pointer) if pointer and on_board else None
        view.pixel = 1 / self.camera.scale
        match_panels.draw_prompt(hud, director, prompt)
        hud.panel(tray)
        if director.over and self._until_results <= 0:
            button = Rect.around(tray.centre, 260, 54)
            hud.button("results", tr("Show the results"), button, self._show_results, primary=True)
        else:
            view.draw_tray(hud, tray.inset(12))
        buttons, sidebar = sidebar.split_y(36, GAP + 3)
        match_panels.draw_sidebar(hud, director, sidebar)
        self._draw_buttons(hud, buttons)
        match_panels.draw_notice(hud, view.notice, self.camera.box)
        if view.pointer and not self._view_drags and not director.animating and not hud.pointed:
            match_panels.draw_explanation(hud, view.explain(view.pointer), sidebar)

    def _draw_buttons(self, hud: Hud, box: Rect) -> None:
        zoom, rest = box.split_x(84, 6)
        out, closer = zoom.columns(2, 6)
        rules, pause = rest.columns(2, 6)
        wider = partial(self.camera.zoom_by, ZOOM_STEP**-2) if self.camera.zoom > 1 else None
        hud.button("zoom-out", "−", out, wider, key="minus", size=22)
        hud.button(
            "zoom-in", "+", closer, partial(self.camera.zoom_by, ZOOM_STEP**2), key="plus", size=22
        )
        read = partial(open_rules, self.app, self.director.track)
        hud.button("rules", tr("Rules"), rules, read, key="f1", size=16)
        hud.button("pause", tr("Pause"), pause, self._pause, key="escape", size=16)

    def board(self, area: Rect) -> Board:
        view, under, over = self.view, Canvas(), Canvas()
        pointed = self.app.hud.pointed if self.app.screen is self else None
        view.mark_board(under, pointed)
        view.mark_pieces(over, pointed)
        over.strokes += view.effects.strokes
        return Board(self.camera, view.track.derived(backdrop), under, view.pieces, over)

    def on_key(self, key: str, shift: bool) -> bool:
        if key in PAN_KEYS:
            self.camera.pan(*(step * PAN_STEP for step in PAN_KEYS[key]))
            return True
        if self.director.animating and key in ("space", "enter"):
            self.director.skip()
            return True
        return self.view.acting is not None and self.view.on_key(key, shift)

    def on_right_click(self, point: Point) -> None:
        if self.view.acting is not None:
            self.view.on_key("escape", False)

    def on_press(self, point: Point) -> None:
        self._view_drags, self._pan_from = False, None
        if not self.camera.box.contains(point):
            return
        acting = self.view.acting is not None
        self._view_drags = acting and self.view.on_press(self.camera.to_board(point))
        if not self._view_drags:
            self._pan_from, self._clicking = point, True
            self._pressed_to_skip = not acting

    def on_drag(self, point: Point) -> None:
        if self._view_drags and self.view.acting is not None:
            self.view.on_drag(self.camera.to_board(point))
        elif self._pan_from and not (self._clicking and self._within_slack(point)):
            self.camera.pan(point[0] - self._pan_from[0], point[1] - self._pan_from[1])
            self._pan_from, self._clicking, self.view.follow = point, False, None

    def _within_slack(self, point: Point) -> bool:
        assert self._pan_from is not None
        return self.camera.zoom == 1 or math.dist(point, self._pan_from) < CLICK_SLACK

    def on_release(self, point: Point) -> None:
        clicked = self._pan_from is not None and self._clicking
        if clicked and self._pressed_to_skip:
            self.director.skip()
        elif self.view.acting is not None:
            if self._view_drags:
                self.view.on_release(self.camera.to_board(point))
            elif clicked:
                self.view.on_click(self.camera.to_board(point))
        self._view_drags, self._pan_from = False, None

    def on_scroll(self, steps: float) -> None:
        if self.view.acting is None or not self.view.on_scroll(steps):
            self.camera.zoom_by(ZOOM_STEP ** max(-3, min(3, steps)), self.app.pointer)
