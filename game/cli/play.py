from typing import Annotated

import typer

from game.cli.arguments import load_track, open_loader, require_fit, split_players
from game.cli.graphics import require_graphics
from game.play.seats import BOTS, HUMAN


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="[TRACK]", help="An id or a path. Without it, the menu.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(help="A player for each seat: human, random, easy, normal or hard."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
) -> None:
    """Open a match in the window. By default, you play against a bot."""
    seats = split_players(players, (HUMAN, *BOTS)) if players is not None else None
    if name is None and (seats or seed is not None):
        raise typer.BadParameter("name the track to play", param_hint="TRACK")
    loader = open_loader()
    track = None if name is None else load_track(name, loader)
    if track and seats:
        require_fit(track, seats)
    require_graphics()
    from game.cli.window import run

    run(loader, track, seats, seed)
