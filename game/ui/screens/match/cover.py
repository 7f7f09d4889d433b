"""Hides a hand until its owner is the only one looking."""

from game.engine.geometry import Rect
from game.ui.app import App
from game.ui.screens.screen import Dialog
from game.view.client import Client
from game.view.hud import Hud
from game.words import tr


class Cover(Dialog):
    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app)
        self.client = client

    def draw(self, hud: Hud, area: Rect) -> None:
        seat = self.client.seats[self.client.turn or 0]
        body = self.frame(hud, area, 500, 390, tr("Over to {name}", name=seat.name))
        portrait, rest = body.split_y(150, 10)
        words, button = rest.split_y(-56, 10)
        hud.badge(seat.racer, portrait)
        hud.text(tr("Everyone else, look away!"), words, 21, align="centre")
        ready = button.inset(70, 0)
        hud.button(
            "ready", tr("I am ready"), ready, self._ready, primary=True, key="space", size=22
        )

    def _ready(self) -> None:
        self.client.uncover()
        self.app.pop()
