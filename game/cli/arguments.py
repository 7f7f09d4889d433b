"""Arguments that several commands take, and the content that they name."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.cli.modding import current_launch, running
from game.cli.output import report
from game.content.loader import Loader
from game.engine.register import fill_when_needed
from game.engine.rules.track import Track, untrusted
from game.formats.problems import BadInput, Problems
from game.mods.loading import ModLoader
from game.play.seats import NoSuchPlayer, find_player, unfit_count
from game.rulesets import register_shipped
from game.words import printable

TrackName = Annotated[str, typer.Argument(metavar="TRACK", help="A track's id, or a file's path.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
# Windows can wait on no more processes.
MOST_JOBS = 60
Jobs = Annotated[
    int | None, typer.Option(min=1, max=MOST_JOBS, help="By default, one for each core.")
]


def open_loader() -> ModLoader:
    """With the installed mods, and those of `--mod`. Says, once, what is wrong with any."""
    fill_when_needed(register_shipped)
    loader = ModLoader(current_launch())
    if not _is_worker():
        for mod in loader.mods.values():
            news = [problem for problem in loader.mod_problems(mod) if problem not in running.told]
            running.told.update(news)
            report(news)
    return loader


def _is_worker() -> bool:
    processes = sys.modules.get("multiprocessing")
    return bool(processes and processes.parent_process())


def load_track(name: str, loader: Loader) -> Track:
    """The track, with its warnings printed. A command that plays it needs its code trusted."""
    warnings = Problems()
    track = loader.track(name, warnings)
    report(warnings)
    if running.plays:
        track.require_trust()
    return track


def seated(text: str, track: Track, loader: ModLoader, people: Sequence[str] = ()) -> list[str]:
    """The players of `--players`, if they suit the track. `people` may play, besides bots."""
    try:
        players = [find_player(name, track.ruleset, people) for name in text.split(",")]
    except NoSuchPlayer as error:
        held_back = loader.code.held_back()
        hint = f"; a mod's bot needs trust, and {untrusted(held_back, flag_helps=False)}"
        hint = hint if held_back else ""
        raise typer.BadParameter(printable(f"{error}{hint}"), param_hint="--players") from None
    require_fit(track, players)
    return players


def require_fit(track: Track, players: Sequence[str]) -> None:
    if reason := unfit_count(track, len(players)):
        raise BadInput(f"error: {reason}")


def require_writable(path: Path) -> None:
    """Find out now, not after minutes of racing."""
    folder = next(parent for parent in path.absolute().parents if os.path.exists(parent))
    if os.path.isdir(path) or not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise BadInput(printable(f"error: cannot write {path}; choose another place with -o"))
