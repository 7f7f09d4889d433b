import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, TrackName, load_track, open_loader, require_fit, seated
from game.cli.graphics import require_graphics
from game.cli.output import print_json, progress
from game.content.writing import write_file
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.seats import unfit_count
from game.words import printable

MOST_JOBS = 60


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
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help="By default, one for each core.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Race bots on a track, and report whether it works and is fair."""
    from game.authoring.playtest.figures import figures_of
    from game.authoring.playtest.findings import findings_of
    from game.authoring.playtest.races import Races
    from game.play.simulation import Simulation

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("end the name in .html", param_hint="--output")
    loader = open_loader()
    track = load_track(name, loader)
    seats = seated(players, track, loader) if players is not None else None
    counts = [count for count in track.players if not unfit_count(track, count)]
    seats = seats or ["normal"] * max(counts or track.players)
    require_fit(track, seats)
    if not output and not as_json:
        output = Path(f"{track.id.rpartition('/')[2]}-playtest.html")
    if output:
        require_graphics()
        _require_writable(output)
    simulation, jobs = Simulation(partial(_reload, name), seats), jobs or min(_cores(), MOST_JOBS)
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


def _require_writable(path: Path) -> None:
    """Find out now, not after minutes of racing."""
    folder = next(parent for parent in path.absolute().parents if os.path.exists(parent))
    if os.path.isdir(path) or not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise BadInput(printable(f"error: cannot write {path}; choose another place with -o"))


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _reload(name: str) -> Track:
    return open_loader().track(name)
