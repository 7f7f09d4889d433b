"""Opens a stored match, to play on or to watch."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.content.frozen import missing_code
from game.engine.ruleset import RULESETS
from game.play.match_file import MATCH_FILES, MatchFile
from game.play.recording import Recording
from game.play.stored import Unreadable, damaged
from game.ui.screens.cup_race import CupRace
from game.ui.screens.match import MatchScreen
from game.ui.screens.reading import Reading
from game.ui.screens.replay import ReplayScreen
from game.words import tr

if TYPE_CHECKING:
    from game.ui.app import App


def open_replay(app: "App", path: Path) -> None:
    _open(app, path, play_on=False)


def open_save(app: "App", path: Path) -> None:
    _open(app, path, play_on=True)


def _open(app: "App", path: Path, play_on: bool) -> None:
    try:
        file = MATCH_FILES.read(path)
        needed = _needed(app, file, path)
        if file.track["ruleset"] not in RULESETS:
            app.push(Reading(app, file.title, [needed or "", *_told(file)]))
            return
        recording = Recording.restore(file, path)
    except Unreadable as error:
        app.push(Reading(app, tr("Cannot open {file}", file=path.name), [error.reason, str(path)]))
        return
    if play_on and not needed and not file.winners:
        app.home((CupRace if file.cup else MatchScreen).resuming(app, recording, path))
        return
    app.push(ReplayScreen(app, recording))
    if play_on and needed:
        app.push(Reading(app, tr("For now, this game can only be watched"), [needed]))


def _needed(app: "App", file: MatchFile, path: Path) -> str | None:
    try:
        return missing_code(file.track)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise damaged(path, error) from error


def _told(file: MatchFile) -> list[str]:
    """A match whose ruleset is absent has no view, so its events are listed."""
    return [
        ", ".join(f"{key}: {value}" for key, value in event.items())[:300]
        for event in file.result()["events"]
    ]
