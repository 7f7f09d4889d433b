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
from game.ui.director import Director, Mode
from game.ui.page import Board
from game.ui.screens.dialogs.reading import open_rules
from game.ui.screens.match.panels.log import LogPanel
from game.ui.screens.match.panels.notices import draw_explanation, draw_notice
from game.ui.screens.match.panels.prompt import draw_prompt, prompt_height
from game.ui.screens.match.panels.seats import draw_seats, draw_title
from game.ui.screens.screen import Screen
from game.ui.shortcuts import command_key
from game.view.framing import Subject, subject_of
from game.view.hint import mark_targets
from game.view.hud import Hud
from game.view.playback import Playback
from game.words import tr

SIDEBAR, GAP, RIM = 256, 6, 4
CAMERA_BUTTON = 32
# A press that moves less than this is a click, not a pan.
CLICK_SLACK = 6
ZOOM_STEP, PAN_STEP = 1.2, 30
PAN_KEYS = {"ctrl+left": (1, 0), "ctrl+right": (-1, 0), "ctrl+up": (0, 1), "ctrl+down": (0, -1)}


class Tool(NamedTuple):
    """A button above the seats, or at the board's edge. Its id is also its icon's."""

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
        self.director, self.log_panel = Director(self.camera), LogPanel(playback)
        self.beside_name = Rect(0, 0, 1, 1)
        """The prompt's room for its sentence. Notices and hints go there, clear of the board."""
        self._view_drags = self._clicking = self._pressed_to_skip = False
        self._pan_from: Point | None = None
        self._log_drags = False
        self._set_mode: Mode | None = None
        """What the settings last asked of the camera."""
        self._subject: Subject | None = None
        self._deciding: int | None = None
        self._resting_at: Point | None = None
        """Where the pointer lay while the board slid under it. It points at nothing there."""

    @abstractmethod
    def tools(self) -> list[Tool]:
        """Those that come after the rules."""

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
            self.app.sound(*view.sounds.pop(0), view.track.id)
        return self.steer_camera(seconds)

    @property
    def pace(self) -> float:
        """How many times as fast as usual the match is being shown."""
        return 1

    def steer_camera(self, seconds: float) -> bool:
        """True if it moved."""
        director, view, still = self.director, self.view, self.app.settings.reduced_motion
        if view.acting != self._deciding:
            # A player who looked elsewhere is brought back when a turn of theirs begins or ends.
            if self._deciding is not None:
                self.log_panel.go_to(1)
            self._deciding, self._subject, director.hands_off = view.acting, None, False
        if self._view_drags or self._pan_from or self.camera.box.width <= 1:
            return False
        wanted: Mode = "follow" if self.app.settings.camera and not still else "whole"
        if wanted != self._set_mode:
            if self._set_mode or director.mode == "follow":
                director.switch_to(wanted)
            self._set_mode = wanted
        # What a decision needs changes only with input, and so is asked for in `draw`.
        subject = self._subject if view.acting is not None else subject_of(self.playback)
        director.aim(subject, view.follow, asked_for=view.acting is not None)
        view.follow = None
        moved = director.arrive() if still else director.glide(seconds * max(1, self.pace) ** 0.7)
        if moved:
            self._resting_at = self.app.pointer
        self._tell_scale()
        return moved

    def _tell_scale(self) -> None:
        """That of where the camera is going, so that the marks stay the same on its way."""
        view, goal = self.view, self.director.goal
        view.pixel, view.reach = 1 / goal.scale, goal.seen_in(self.director.window)
        view.in_sight = goal.seen_in(goal.box)

    def draw(self, hud: Hud, area: Rect) -> None:
        playback, view, camera = self.playback, self.view, self.camera
        main, sidebar = area.inset(RIM).split_x(-SIDEBAR, GAP)
        prompt, rest = self.split_off_banner(hud, main).split_y(prompt_height(playback), RIM)
        board, tray = rest.split_y(-view.tray_height, RIM)
        camera.box = board.split_x(-GAP)[0]  # the board is drawn a little past its box
        self.director.window, self.director.goal.box = area, camera.box
        camera.usual_scale = 0 if self.app.settings.reduced_motion else view.closest_scale
        pointer = self.app.pointer if self.app.screen is self else None
        if pointer != self._resting_at or self._view_drags:
            self._resting_at = None
        live = pointer and not self._resting_at and (self._view_drags or not hud.pointed)
        on_board = pointer and live and (self._view_drags or camera.box.contains(pointer))
        view.pointer = camera.to_board(pointer) if pointer and on_board else None
        self._tell_scale()
        self.beside_name = draw_prompt(hud, playback, prompt)
        hud.panel(tray)
        self.draw_tray(hud, tray.inset(12))
        sidebar = self._draw_sidebar(hud, sidebar)
        draw_notice(hud, view.notice, self.beside_name if playback.animating else camera.box)
        if view.pointer and not (self._view_drags or playback.animating):
            hud.explanation = view.explain(view.pointer)
        draw_explanation(hud, hud.explanation, sidebar)
        if view.acting is not None:
            self._subject = subject_of(self.playback, self.also_framed())

    def _draw_sidebar(self, hud: Hud, box: Rect) -> Rect:
        """Returns the room below the tools."""
        top, below = box.split_y(36, GAP + 2)
        room = draw_title(hud, self.playback, self.split_off_sidebar(hud, below))
        if not self.log_panel.enlarged:
            room = draw_seats(hud, self.playback, room)
        rules = partial(open_rules, self.app, self.playback.track)
        tools = [
            Tool("rules", tr("Rules (F1)"), tr("How to play this game."), "f1", rules),
            *self.tools(),
        ]
        _draw_tools(hud, tools, top.columns(len(tools), 4))
        tools = self._camera_tools()
        column = self.camera.box.inset(2, 6).split_x(-CAMERA_BUTTON)[1]
        column = column.split_y(-len(tools) * (CAMERA_BUTTON + 5) + 5)[1]
        _draw_tools(hud, tools, column.rows(len(tools), 5))
        self.log_panel.draw(hud, room)
        return below

    def _camera_tools(self) -> list[Tool]:
        wider = partial(self._zoom, ZOOM_STEP**-2) if self.camera.zoom > 1 else None
        closer = partial(self._zoom, ZOOM_STEP**2)
        panning = tr(
            "The wheel zooms too. Drag the board, or hold {ctrl} and an arrow, to move it.",
            ctrl=command_key(),
        )
        still, mode = self.app.settings.reduced_motion, self.director.mode
        if mode == "follow" or still:
            sentence = tr("Show the whole board, and keep the camera still.")
            click = partial(self.director.switch_to, "whole") if mode != "whole" else None
            switch = Tool("whole-board", tr("Whole board (V)"), sentence, "v", click)
        else:
            sentence = tr("Let the camera frame each turn and follow the action.")
            click = partial(self.director.switch_to, "follow")
            switch = Tool("follow", tr("Follow the action (V)"), sentence, "v", click, True)
        return [
            Tool("zoom-in", tr("Zoom in (+)"), panning, "plus", closer),
            Tool("zoom-out", tr("Zoom out (−)"), panning, "minus", wider),
            switch,
        ]

    def _zoom(self, factor: float, around: Point | None = None) -> None:
        if not self._view_drags:
            self.director.take_over()
            self.camera.zoom_by(factor, around)

    def _pan(self, across: float, down: float) -> None:
        if not self._view_drags and self.camera.zoom > 1:
            self.director.take_over()
            self.camera.pan(across, down)

    def board(self, area: Rect) -> Board:
        view, under, over = self.view, Canvas(), Canvas()
        pointed = self.app.hud.pointed if self.app.screen is self else None
        view.mark_board(under, pointed)
        view.mark_pieces(over, pointed)
        mark_targets(over, self.playback.hint_reason, view.pixel)
        over.strokes += view.effects.strokes
        return Board(self.camera, view.track.derived(backdrop), under, view.pieces, over)

    def on_key(self, key: str, shift: bool) -> bool:
        if key in PAN_KEYS:
            self._pan(*(step * PAN_STEP for step in PAN_KEYS[key]))
            return True
        taken = self.view.acting is not None and self.view.on_key(key, shift)
        return taken or self.log_panel.on_key(key)

    def on_right_click(self, point: Point) -> None:
        if self.view.acting is not None:
            self.view.on_key("escape", False)

    def on_press(self, point: Point) -> None:
        self._view_drags, self._pan_from = False, None
        self._log_drags = self.log_panel.holds_bar(point)
        if self._log_drags:
            self.log_panel.drag_bar(point)
        if not self.camera.box.contains(point):
            return
        self.director.stop()
        self._tell_scale()
        acting = self.view.acting is not None
        self._view_drags = acting and self.view.on_press(self.camera.to_board(point))
        if not self._view_drags:
            self._pan_from, self._clicking, self._pressed_to_skip = point, True, not acting

    def on_drag(self, point: Point) -> None:
        start = self._pan_from
        if self._log_drags:
            self.log_panel.drag_bar(point)
        elif self._view_drags and self.view.acting is not None:
            self.view.on_drag(self.camera.to_board(point))
        elif start and self.camera.zoom > 1:
            self._clicking = self._clicking and math.dist(point, start) < CLICK_SLACK
            if not self._clicking:
                self._pan(point[0] - start[0], point[1] - start[1])
                self._pan_from = point

    def on_release(self, point: Point) -> None:
        clicked, dragged = self._pan_from is not None and self._clicking, self._view_drags
        self._view_drags, self._log_drags, self._pan_from = False, False, None
        if clicked and self._pressed_to_skip:
            self.playback.skip()
        elif self.view.acting is not None and dragged:
            self.view.on_release(self.camera.to_board(point))
        elif self.view.acting is not None and clicked:
            self.view.on_click(self.camera.to_board(point))

    def on_scroll(self, steps: float) -> None:
        if self.app.pointer and self.log_panel.box.contains(self.app.pointer):
            self.log_panel.on_scroll(steps)
        elif self.view.acting is None or not self.view.on_scroll(steps):
            self._zoom(ZOOM_STEP ** max(-3, min(3, steps)), self.app.pointer)


def _draw_tools(hud: Hud, tools: list[Tool], cells: list[Rect]) -> None:
    for tool, cell in zip(tools, cells, strict=True):
        icon = f"icons/{tool.id}"
        if hud.icon_button(tool.id, icon, cell, tool.on_click, selected=tool.lit, key=tool.key):
            hud.explanation = (tool.title, tool.explanation)
