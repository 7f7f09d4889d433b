"""How the three games look and are played in the window."""

from typing import Any

from game.api import Canvas, Hud, MatchView, Rect, Track

__all__ = ["ArenaView", "DerbyView", "RaceView", "decorate_arena", "decorate_race"]


class ArenaView(MatchView[Any]):
    def prompt(self, seat: int) -> str:
        return ""

    def status(self, seat: int) -> str:
        return ""

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        pass


class DerbyView(ArenaView):
    pass


class RaceView(ArenaView):
    pass


def decorate_arena(canvas: Canvas, track: Track) -> None:
    pass


def decorate_race(canvas: Canvas, track: Track) -> None:
    pass
