"""Seats players by their profiles, and starts a match with no set-up."""

from collections.abc import Iterable, Sequence

from game.engine.rules.track import Track
from game.play.seats import HUMAN, Seat, seat_players, usual_players
from game.ui.app import App
from game.ui.screens.match.match_screen import start_match

MOST_RECENT = 8


def seat_of_profile(app: App, seat: Seat, id: str) -> Seat:
    profile = app.profiles.all[id]
    return Seat(
        HUMAN, seat.racer_id, seat.racer, str(profile.title), profile.help, profile.face, id
    )


def last_players(app: App) -> list[str]:
    """The profiles that last played, if they are still there."""
    return [id for id in dict.fromkeys(app.settings.players) if id in app.profiles.all]


def with_profiles(app: App, seats: Sequence[Seat], ids: Iterable[str]) -> list[Seat]:
    """These profiles take the people's seats, for as long as they last."""
    waiting = list(ids)
    return [
        seat_of_profile(app, seat, waiting.pop(0)) if waiting and seat.player == HUMAN else seat
        for seat in seats
    ]


def usual_seats(app: App, track: Track, players: Sequence[str] | None = None) -> list[Seat]:
    """By default, the current profile against as few bots as the track allows."""
    ids = dict.fromkeys([*last_players(app), *app.profiles.all])
    return with_profiles(app, seat_players(track, players or usual_players(track)), ids)


def play_now(
    app: App, track: Track, seed: int | None = None, seats: Sequence[Seat] | None = None
) -> None:
    if track.id in app.loader.library.files("tracks"):
        recent = list(dict.fromkeys([track.id, *app.settings.recent]))
        app.change_settings(recent=recent[:MOST_RECENT])
    start_match(app, track, seats or usual_seats(app, track), seed)
