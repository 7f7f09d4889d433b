from functools import partial
from typing import Annotated

import typer

from game.cli.arguments import MOST_JOBS, Json, TrackName, load_track, open_loader, seated
from game.cli.output import print_json, print_rows, progress
from game.engine.rules.track import Track


def command(
    name: TrackName,
    players: Annotated[str, typer.Option(help="The bots that meet: levels, or those of mods.")],
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games.")] = 120,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, help="How many processes.")] = 1,
    as_json: Json = False,
) -> None:
    """Find out which bot is strongest. They move on one seat after each game."""
    from game.authoring.playtest.figures import CONFIDENCE, wilson
    from game.play.simulation import Simulation

    loader = open_loader()
    track = load_track(name, loader)
    bots = seated(players, track, loader)
    with progress("Racing", games) as advance:
        tally = Simulation(partial(_reload, name), bots, rotate=True).run(
            games, seed, jobs, advance
        )
    results = [
        (bot, won, won / (tally.finished or 1), *wilson(won, tally.finished))
        for bot, won in zip(bots, tally.wins, strict=True)
    ]
    if as_json:
        keys = ("player", "wins", "share", "low", "high")
        shares = [(bot, won, *(round(n, 4) for n in rest)) for bot, won, *rest in results]
        counts = {"games": games, "finished": tally.finished, "seconds": tally.seconds}
        rows = [dict(zip(keys, share, strict=True)) for share in shares]
        print_json({**counts, "confidence": CONFIDENCE, "players": rows})
        return
    print(f"{tally.finished} of {games} games finished, in {tally.seconds:.1f} s.\n")
    table = [
        (bot, won, f"{share:.0%}", f"{low:.0%} to {high:.0%}")
        for bot, won, share, low, high in sorted(results, key=lambda result: -result[1])
    ]
    print_rows([("PLAYER", "WINS", "SHARE", f"{CONFIDENCE:.0%} INTERVAL"), *table])
    if games % len(bots):
        print(f"\nTo give each bot each seat equally often, play a multiple of {len(bots)} games.")


def _reload(name: str) -> Track:
    return open_loader().track(name)
