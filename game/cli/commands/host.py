from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, load_track, open_loader, seated
from game.play.seats import GUEST, usual_players


def command(
    name: Annotated[str | None, typer.Argument(metavar="[TRACK]", help="An id or a path.")] = None,
    players: Annotated[
        str | None,
        typer.Option(help="A player for each seat: guest, random, easy, normal or hard."),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(help="The same seed gives the same dice, to anyone who can guess it."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="SAVE", help="Go on with a match, and keep its links.")
    ] = None,
    bind: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen here; 0.0.0.0 is every network.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default 8642, or a resumed match's own. 0 is any."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a proxy or a tunnel shows this server.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Serve a match to guests' browsers, with no window, until stopped."""
    if (name is None) == (resume is None):
        raise typer.BadParameter("name a track, or a save with --resume", param_hint="TRACK")
    if resume and (players is not None or seed is not None):
        raise typer.BadParameter("a save has its own players and seed", param_hint="--resume")
    if public_url is not None and not public_url.startswith(("http://", "https://")):
        raise typer.BadParameter("begin it with https:// or http://", param_hint="--public-url")
    if not bind.strip():
        raise typer.BadParameter("give an address, such as 127.0.0.1", param_hint="--bind")
    from game.cli import hosting

    loader = open_loader()
    if resume:
        recording = hosting.resumed(resume, loader)
    else:
        track = load_track(name or "", loader)
        everyone = ",".join(GUEST for _ in usual_players(track))
        seats = seated(everyone if players is None else players, track, loader, [GUEST])
        recording = hosting.begun(track, seats, seed)
    hosting.serve(recording, resume, loader, hosting.Where(bind, port, public_url), as_json)
