"""What runs in the other process: the same games as `hairpin playtest` plays."""

import time
from pathlib import Path
from typing import Any

from game.authoring.playtest.figures import Figures, figures_of
from game.authoring.playtest.races import Races
from game.content.frozen import freeze
from game.content.loader import Loader
from game.editor.draft import Draft
from game.engine.rules.track import Track
from game.play.background import Report
from game.play.simulation import Simulation, full_field

GAMES, SEED = 100, 0
REPORT_EVERY = 0.7
"""Seconds."""
_ONLY_LOOKS = {"dressing", "pictures", "look", "surface", "colour", "preset", "description"}


def race(text: str, path: Path, games: int, loader: Loader, report: Report) -> Figures:
    """It reports the figures so far."""
    draft = Draft(text, path, loader)
    draft.problems.raise_errors()
    track = draft.track
    assert track is not None
    track.require_trust()
    seats = full_field(track)
    races, reported = Races([0] * len(seats)), -REPORT_EVERY

    def tell(_: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= REPORT_EVERY:
            report(figures_of(track, seats, SEED, races, races.seen))
            reported = time.monotonic()

    Simulation(lambda: track, seats).fill(races, games, SEED, 1, tell)
    return figures_of(track, seats, SEED, races, races.seen)


def essence(track: Track) -> object:
    """Equal for two versions of a track that differ only in their looks or their title."""
    frozen = freeze(track)
    frozen |= {"id": None, "map_id": None, "file": {**frozen["file"], "name": None}}
    return _without_looks(frozen), dict(track.scripts)


def _without_looks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_looks(item) for key, item in value.items() if key not in _ONLY_LOOKS}
    return list(map(_without_looks, value)) if isinstance(value, list) else value
