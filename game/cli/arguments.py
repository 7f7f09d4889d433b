"""Arguments that several commands take, and the content that they name."""

from collections.abc import Sequence
from typing import Annotated

import typer

from game.cli.output import report
from game.content.loader import Loader
from game.engine.track import Track
from game.formats.problems import BadInput, Problems
from game.play.seats import unfit_count
from game.rulesets import register_shipped
from game.words import suggestion

TrackName = Annotated[str, typer.Argument(metavar="TRACK", help="A track's id, or a file's path.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def open_loader() -> Loader:
    register_shipped()
    return Loader()


def load_track(name: str, loader: Loader) -> Track:
    """The track, with its warnings printed."""
    warnings = Problems()
    track = loader.track(name, warnings)
    report(warnings)
    return track


def split_players(text: str, allowed: Sequence[str]) -> list[str]:
    players = [player.strip().lower() for player in text.split(",")]
    for player in players:
        if player not in allowed:
            message = f'"{player}" cannot play here; {suggestion(player, allowed)}'
            raise typer.BadParameter(message, param_hint="--players")
    return players


def require_fit(track: Track, players: Sequence[str]) -> None:
    if reason := unfit_count(track, len(players)):
        raise BadInput(f"error: {reason}")
