"""What a view asks of the page: to look somewhere, or to play a sound. Each cue has a number."""

from itertools import count
from typing import Any

from game.engine.geometry import Point, Rect
from game.view.client import Client
from game.view.framing import subject_of
from game.view.match_view import MatchView
from game.web.screen.art import Art
from game.web.screen.frames import rounded


class Cues:
    def __init__(self, art: Art) -> None:
        self._art, self._numbers = art, count(1)
        self.follow: list[float] | None = None
        self.subject: list[Any] | None = None
        """The box to frame, or None for the whole board; the closest scale; and the margin."""
        self.sounds: tuple[int, list[Any]] = (0, [])
        self.view_leads = False
        """Whether the view has ever said what to follow."""

    def take_from(self, client: Client, own: int | None, begun: bool) -> None:
        """`begun` is true at the start of a step or of a decision."""
        view = client.view
        if subject := subject_of(client):
            box = rounded(Rect.enclosing(subject.points), 0) if subject.points else None
            self.subject = [box, subject.closest, subject.margin]
        point, view.follow = view.follow, None
        self.view_leads |= point is not None
        # A phone shows part of the board, so it must follow something even if the view does not.
        if point is None and (not self.view_leads or (begun and view.acting is not None)):
            point = _car_of(view, own if client.turn is None else client.turn)
        if point and (begun or self.follow is None or rounded(point) != self.follow[1:]):
            self.follow = [next(self._numbers), *rounded(point)]
        if view.sounds:
            named = [
                (self._art.sound(name, view.track.id), strength) for name, strength in view.sounds
            ]
            self.sounds = (next(self._numbers), [[n, round(s, 2)] for n, s in named if n])
            view.sounds.clear()


def _car_of(view: MatchView[Any], seat: int | None) -> Point | None:
    """The only piece in the colour and with the symbol of a seat's racer."""
    if seat is None:
        return None
    racer = view.seats[seat].racer
    own = (racer.colour, racer.symbol)
    cars = [p.at for p in view.pieces.values() if (p.look.colour, p.look.symbol) == own]
    return cars[0] if len(cars) == 1 else None
