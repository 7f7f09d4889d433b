"""Today's race. It comes from the date and the shipped content alone, so all players have it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from game import __version__
from game.authoring.generate.proving import track_in
from game.authoring.generate.search import generate
from game.authoring.generate.wishes import DIFFICULTIES, Wishes
from game.content.folders import shipped_folder, user_folder
from game.content.library import Library
from game.content.loader import Loader
from game.content.writing import write_file
from game.engine.rules.generating import ImpossibleBrief, chance_for
from game.engine.rules.ruleset import RULESETS
from game.engine.rules.track import Track
from game.formats.problems import BadInput, Problems
from game.play.host.host import id_of_day

# Seeds for one day, in case the generator refuses the first.
SEEDS = 5


def seed_of(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def wishes_of(day: date, loader: Loader) -> Wishes:
    """The games take turns. `loader` tells which of them are mods'."""
    ids = sorted(id for id, r in RULESETS.items() if r.generator and not loader.code.provider(id))
    chance = chance_for(seed_of(day), "brief")
    return Wishes(
        ids[day.toordinal() % len(ids)],
        seed_of(day) * SEEDS,
        "medium" if chance.below(2) else "short",
        chance.choice(DIFFICULTIES),
    )


def make_track(day: date, loader: Loader, on_progress: Callable[[float], None]) -> str:
    """Its text, which is also kept for the rest of the day."""
    wishes = wishes_of(day, loader)
    for _ in range(SEEDS - 1):
        with suppress(ImpossibleBrief):
            return _kept(day, generate(wishes, _plain_loader, 1, on_progress).text)
        wishes = replace(wishes, seed=wishes.seed + 1)
    return _kept(day, generate(wishes, _plain_loader, 1, on_progress).text)


def track_of(day: date, text: str | None = None) -> Track | None:
    """From this text, or else from the one that was kept, if there is a sound one."""
    with suppress(OSError, UnicodeError):
        text = text or _path_of(day).read_text("utf-8")
    problems = Problems()
    track = track_in(text, _plain_loader(), problems) if text else None
    return replace(track, id=id_of_day(day), path=None) if track and not problems else None


def _kept(day: date, text: str) -> str:
    with suppress(OSError, BadInput):
        for old in _path_of(day).parent.glob("*.yaml"):
            old.unlink()
        write_file(_path_of(day), text.encode())
    return text


def _path_of(day: date) -> Path:
    return user_folder() / "cache" / "daily" / f"{day}-{__version__}.yaml"


def _plain_loader() -> Loader:
    return Loader(Library([shipped_folder()]))
