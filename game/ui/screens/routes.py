"""Where the window starts."""

from collections.abc import Sequence

from game.engine.track import Track
from game.play.seats import seat_players, usual_players
from game.ui.app import App
from game.ui.screens.match import start_match
from game.ui.screens.menu import Menu


def open_first_screen(
    app: App, track: Track | None, players: Sequence[str] | None, seed: int | None
) -> None:
    app.push(Menu(app))
    open_match(app, track, players, seed)


def open_match(
    app: App, track: Track | None, players: Sequence[str] | None, seed: int | None
) -> None:
    if track:
        start_match(app, track, seat_players(track, players or usual_players(track)), seed)
