from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import (
    MOST_JOBS,
    Jobs,
    Json,
    TrackName,
    load_track,
    open_loader,
    require_fit,
    require_writable,
    seated,
)
from game.cli.graphics import require_graphics
from game.cli.output import print_json, progress
from game.content.writing import write_file
from game.engine.rules.track import Track
from game.words import printable


def command(
    name: TrackName,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE.html",
            help="The report. By default TRACK-playtest.html, or none with --json.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 0,
    players: Annotated[
        str | None, typer.Option(help="A bot for each seat. By default, a full field of normal.")
    ] = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Race bots on a track, and report whether it works and is fair."""
    from game.authoring.playtest.figures import figures_of
    from game.authoring.playtest.findings import findings_of
    from game.authoring.playtest.races import Races
    from game.play.jobs import usable_cores
    from game.play.simulation import Simulation, full_field

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("end the name in .html", param_hint="--output")
    loader = open_loader()
    track = load_track(name, loader)
    seats = seated(players, track, loader) if players is not None else None
    seats = seats or full_field(track)
    require_fit(track, seats)
    if not output and not as_json:
        output = Path(f"{track.id.rpartition('/')[2]}-playtest.html")
    if output:
        require_graphics()
        require_writable(output)
    simulation, jobs = (
        Simulation(partial(_reload, name), seats),
        jobs or min(usable_cores(), MOST_JOBS),
    )
    with progress("Racing", games) as advance:
        races = simulation.fill(Races([0] * len(seats)), games, seed, jobs, advance)
    figures = figures_of(track, seats, seed, races, races.seen)
    findings = findings_of(figures, track)
    if not as_json:
        for finding in findings:
            print(printable(f"{finding.level}: {finding.text}"))
    if output:
        from game.art.raster import Painter
        from game.authoring.playtest.report import report_of

        page = report_of(figures, findings, track, Painter(loader.library))
        write_file(output, page.encode(errors="replace"))
    if as_json:
        print_json({**vars(figures), "findings": findings})
    else:
        print("\n" + printable(f"Wrote {output}."))


def _reload(name: str) -> Track:
    return open_loader().track(name)
