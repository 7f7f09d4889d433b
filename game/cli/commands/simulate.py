from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import (
    MOST_JOBS,
    Json,
    TrackName,
    load_track,
    open_loader,
    require_fit,
    seated,
)
from game.cli.output import print_json, print_rows, progress
from game.engine.rules.track import Track


def command(
    name: TrackName,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    players: Annotated[
        str | None, typer.Option(help="A bot for each seat: random, easy, normal, hard or a mod's.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, help="How many processes.")] = 1,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game to a file here.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Let bots play a track many times, with no window."""
    from game.play.simulation import Simulation

    loader = open_loader()
    track = load_track(name, loader)
    seats = seated(players, track, loader) if players is not None else None
    seats = seats or ["normal"] * max(track.players)
    require_fit(track, seats)
    with progress("Racing", games) as advance:
        tally = Simulation(partial(_reload, name), seats, record).run(games, seed, jobs, advance)
    events = dict(sorted(tally.events.items()))
    if as_json:
        print_json({**asdict(tally), "events": events})
        return
    print(f"{tally.finished} of {games} games finished, in {tally.seconds:.1f} s.\n")
    wins = [(seat, seats[seat], won, f"{won / games:.0%}") for seat, won in enumerate(tally.wins)]
    print_rows([("SEAT", "PLAYER", "WINS", "SHARE"), *wins])
    print()
    counts = [(kind, count, f"{count / games:.2f}") for kind, count in events.items()]
    print_rows([("EVENT", "COUNT", "A GAME"), *counts])


def _reload(name: str) -> Track:
    return open_loader().track(name)
