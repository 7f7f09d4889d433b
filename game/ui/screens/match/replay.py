"""Watching a recorded match."""

from functools import partial

from game.art import palette
from game.engine.geometry import Point, Rect
from game.play.recording.recording import Recording
from game.ui.app import App
from game.ui.screens.match.board_screen import GAP, BoardScreen, Tool
from game.view.hud import Hud
from game.view.replayer import Replayer
from game.words import tr

SPEEDS = (0.5, 1, 2, 4, 8)
LEAP = 10


class ReplayScreen(BoardScreen):
    def __init__(self, app: App, recording: Recording) -> None:
        self.replayer = Replayer(recording)
        super().__init__(app, self.replayer)
        self.speed: float = 1
        self.slider = Rect(0, 0, 1, 1)
        self._scrubbing = False

    def tools(self) -> list[Tool]:
        return [Tool("close", tr("Close (Esc)"), tr("Stop watching."), "escape", self.app.pop)]

    @property
    def pace(self) -> float:
        return self.speed

    def update(self, seconds: float) -> bool:
        changed = self.replayer.update(seconds * self.speed)
        return super().update(seconds) or changed

    def _faster(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def split_off_banner(self, hud: Hud, box: Rect) -> Rect:
        replayer = self.replayer
        banner, rest = box.split_y(54, GAP)
        hud.panel(banner)
        buttons, room = banner.inset(10, 8).moved(0, -1).split_x(240, 24)
        self.slider, count = room.split_x(-90, 16)
        back, toggle, on, speed = buttons.columns(4, 6)
        step_back = partial(replayer.seek, replayer.moment - 1) if replayer.moment > 1 else None
        step_on = replayer.step_on if replayer.moment < replayer.length else None
        icon = "icons/pause" if replayer.playing else "icons/play"
        hud.icon_button("step-back", "icons/step-back", back, step_back, key="left")
        hud.icon_button("toggle", icon, toggle, replayer.toggle, key="space")
        hud.icon_button("step-on", "icons/step-on", on, step_on, key="right")
        hud.button("speed", f"{self.speed:g}×", speed, self._faster, key="f", size=16)
        (_, y), share = self.slider.centre, replayer.moment / replayer.length
        knob = (self.slider.x + self.slider.width * share, y)
        hud.line([(self.slider.x, y), (self.slider.right, y)], stroke=palette.EDGE, width=10)
        hud.line([(self.slider.x, y), knob], stroke=palette.ACCENT, width=10)
        hud.circle(knob, 12, fill=palette.WHITE, stroke=palette.INK, width=2.5)
        hud.text(f"{replayer.moment} / {replayer.length}", count, 16, align="right")
        return rest

    def on_key(self, key: str, shift: bool) -> bool:
        replayer = self.replayer
        leaps = {
            "home": -replayer.length,
            "end": replayer.length,
            "pageup": -LEAP,
            "pagedown": LEAP,
        }
        if key in leaps:
            replayer.seek(replayer.moment + leaps[key])
        return key in leaps or super().on_key(key, shift)

    def on_press(self, point: Point) -> None:
        self._scrubbing = self.slider.inset(-14, -6).contains(point)
        super().on_press(point)
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        if self._scrubbing:
            share = (point[0] - self.slider.x) / self.slider.width
            self.replayer.seek(round(share * self.replayer.length))
        super().on_drag(point)
