"""What a match and a replay share: the board with its panels, panning and zooming."""

import math
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.boards import backdrop
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect
from game.ui.app import App
from game.ui.camera import Camera
from game.ui.page import Board
from game.ui.screens.dialogs.reading import open_rules
from game.ui.screens.match import panels
from game.ui.screens.screen import Screen
from game.ui.shortcuts import command_key
from game.view.hud import Hud
from game.view.playback import Playback
from game.words import tr

SIDEBAR, GAP = 272, 10
# A press that moves less than this is a click, not a pan.
CLICK_SLACK = 6
ZOOM_STEP, PAN_STEP = 1.2, 30
PAN_KEYS = {"ctrl+left": (1, 0), "ctrl+right": (-1, 0), "ctrl+up": (0, 1), "ctrl+down": (0, -1)}


class Tool(NamedTuple):
    """A button above the seats. Its id is also its icon's."""

    id: str
    title: str
    explanation: str
    key: str
    on_click: Callable[[], object] | None
    lit: bool = False


class BoardScreen(Screen):
    def __init__(self, app: App, playback: Playback) -> None:
        super().__init__(app)
        self.playback, self.view = playback, playback.view
        self.camera = Camera(playback.track.layout.bounds, self.view.frame)
        self.beside_name = Rect(0, 0, 1, 1)
        """The prompt's room for its sentence. Notices and hints go there, clear of the board."""
        self._view_drags = self._clicking = self._pressed_to_skip = False
        self._pan_from: Point | None = None

    @abstractmethod
    def tools(self) -> list[Tool]:
        """Those that come after zooming and the rules."""

    def split_off_banner(self, hud: Hud, box: Rect) -> Rect:
        """Draw anything that goes above the prompt, and return the room that is left."""
        return box

    def split_off_sidebar(self, hud: Hud, box: Rect) -> Rect:
        """Draw anything that goes above the seats' cards, and return the room that is left."""
        return box

    def also_framed(self) -> list[Point]:
        """What the camera must show during a decision, besides what the view asks for."""
        return []

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        self.view.draw_tray(hud, box)

    def update(self, seconds: float) -> bool:
        view, settings = self.view, self.app.settings
        self.playback.reduced_motion, view.aiming_aid = settings.reduced_motion, settings.aiming_aid
        while view.sounds:
            self.app.sound(*view.sounds.pop(0))
        if view.follow is None or self._pan_from:
            return False
        if self.camera.follow(view.follow, 1 if settings.reduced_motion else seconds):
            return True
        view.follow = None
        return False

    def draw(self, hud: Hud, area: Rect) -> None:
        playback, view = self.playback, self.view
        main, sidebar = area.inset(GAP).split_x(-SIDEBAR, GAP)
        prompt, rest = self.split_off_banner(hud, main).split_y(54, GAP)
        self.camera.box, tray = rest.split_y(-view.tray_height, GAP)
        pointer = self.app.pointer if self.app.screen is self else None
        on_board = pointer and (self._view_drags or self.camera.box.contains(pointer))
        view.pointer = self.camera.to_board(pointer) if pointer and on_board else None
        view.pixel, view.reach = 1 / self.camera.scale, self.camera.seen_in(area)
        self.beside_name = panels.draw_prompt(hud, playback, prompt)
        hud.panel(tray)
        self.draw_tray(hud, tray.inset(12))
        tools, sidebar = sidebar.split_y(36, GAP + 3)
        panels.draw_sidebar(hud, playback, self.split_off_sidebar(hud, sidebar))
        self._draw_tools(hud, tools)
        panels.draw_notice(
            hud, view.notice, self.beside_name if playback.animating else self.camera.box
        )
        if view.pointer and not (self._view_drags or playback.animating or hud.pointed):
            hud.explanation = view.explain(view.pointer)
        panels.draw_explanation(hud, hud.explanation, sidebar)

    def _draw_tools(self, hud: Hud, box: Rect) -> None:
        camera = self.camera
        wider = partial(camera.zoom_by, ZOOM_STEP**-2) if camera.zoom > 1 else None
        closer = partial(camera.zoom_by, ZOOM_STEP**2)
        panning = tr(
            "The wheel zooms too. Drag the board, or hold {ctrl} and an arrow, to move it.",
            ctrl=command_key(),
        )
        rules = partial(open_rules, self.app, self.playback.track)
        tools = [
            Tool("zoom-out", tr("Zoom out (−)"), panning, "minus", wider),
            Tool("zoom-in", tr("Zoom in (+)"), panning, "plus", closer),
            Tool("rules", tr("Rules (F1)"), tr("How to play this game."), "f1", rules),
            *self.tools(),
        ]
        for tool, cell in zip(tools, box.columns(len(tools), 4), strict=True):
            if hud.icon_button(
                tool.id, f"icons/{tool.id}", cell, tool.on_click, selected=tool.lit, key=tool.key
            ):
                hud.explanation = (tool.title, tool.explanation)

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
            self._pan_from, self._clicking, self._pressed_to_skip = point, True, not acting

    def on_drag(self, point: Point) -> None:
        start = self._pan_from
        if self._view_drags and self.view.acting is not None:
            self.view.on_drag(self.camera.to_board(point))
        elif start and self.camera.zoom > 1:
            self._clicking = self._clicking and math.dist(point, start) < CLICK_SLACK
            if not self._clicking:
                self.camera.pan(point[0] - start[0], point[1] - start[1])
                self._pan_from, self.view.follow = point, None

    def on_release(self, point: Point) -> None:
        clicked, dragged = self._pan_from is not None and self._clicking, self._view_drags
        self._view_drags, self._pan_from = False, None
        if clicked and self._pressed_to_skip:
            self.playback.skip()
        elif self.view.acting is not None and dragged:
            self.view.on_release(self.camera.to_board(point))
        elif self.view.acting is not None and clicked:
            self.view.on_click(self.camera.to_board(point))

    def on_scroll(self, steps: float) -> None:
        if self.view.acting is None or not self.view.on_scroll(steps):
            self.camera.zoom_by(ZOOM_STEP ** max(-3, min(3, steps)), self.app.pointer)
