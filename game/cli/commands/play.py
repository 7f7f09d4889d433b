from typing import Annotated

import typer

from game.cli.arguments import load_track, open_loader, seated
from game.cli.graphics import require_graphics
from game.play.seats import HUMAN


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="[TRACK]", help="An id or a path. Without it, the menu.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(help="For each seat: human, random, easy, normal, hard or a mod's bot."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
) -> None:
    """Open a match in the window. By default, you play against a bot."""
    if name is None and (players is not None or seed is not None):
        raise typer.BadParameter("name the track to play", param_hint="TRACK")
    loader = open_loader()
    track = None if name is None else load_track(name, loader)
    seats = seated(players, track, loader, [HUMAN]) if track and players is not None else None
    require_graphics()
    from game.cli.window import run

    run(loader, track, seats, seed)
