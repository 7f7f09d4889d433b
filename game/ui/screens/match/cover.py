"""Hides a hand until its owner is the only one looking, and calls the others back afterwards."""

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
        client = self.client
        if client.turn is None:
            seats = [client.seats[seat] for seat in client.people]
            title, sentence = tr("All eyes back!"), tr("Everyone may look again.")
        else:
            seats = [client.seats[client.turn]]
            title = tr("Over to {name}", name=seats[0].name)
            sentence = tr("Everyone else, look away!")
        portraits, rest = self.frame(hud, area, 500, 390, title).split_y(150, 10)
        words, button = rest.split_y(-56, 10)
        for seat, portrait in zip(seats, portraits.columns(len(seats), 8, 150), strict=True):
            hud.badge(seat.racer, portrait)
        hud.text(sentence, words, 21, align="centre")
        label = tr("We are watching") if client.turn is None else tr("I am ready")
        ready = button.inset(70, 0)
        hud.button("ready", label, ready, self._ready, primary=True, key="space", size=22)

    def _ready(self) -> None:
        self.client.uncover()
        # After a key, the pointer still lies on what the last player chose.
        self.app.pointer = None
        self.app.pop()
