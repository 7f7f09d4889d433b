"""The pause menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.geometry import Rect
from game.engine.track import Track
from game.ui.screens.reading import open_rules
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import tr

if TYPE_CHECKING:
    from game.ui.app import App

SPEEDS = (1, 2, 4)


class Pause(Dialog):
    def __init__(self, app: "App", track: Track, restart: Callable[[], None]) -> None:
        super().__init__(app)
        self.track, self.restart = track, restart

    def draw(self, hud: Hud, area: Rect) -> None:
        app = self.app
        resume, rules, speeds, restart, leave = self.frame(hud, area, 420, 420, tr("Paused")).rows(
            5, 14
        )
        hud.button("resume", tr("Play on"), resume, app.pop, primary=True, key="escape", size=22)
        hud.button(
            "rules", tr("How to play"), rules, partial(open_rules, app, self.track), key="f1"
        )
        label, choices = speeds.split_x(110)
        hud.text(tr("Speed"), label, 18, bold=True)
        for speed, cell in zip(SPEEDS, choices.columns(len(SPEEDS), 8), strict=True):
            choose = partial(setattr, app, "speed", speed)
            hud.button(f"speed-{speed}", f"{speed}×", cell, choose, selected=app.speed == speed)
        hud.button("restart", tr("Start again"), restart, self.restart)
        hud.button("menu", tr("Leave to the menu"), leave, app.home)
