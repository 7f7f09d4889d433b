"""Opens a stored match, to play on or to watch."""

from functools import partial
from pathlib import Path

from game.content.frozen import awaiting_trust, missing_code, thaw
from game.engine.rules.ruleset import RULESETS
from game.engine.rules.track import Track
from game.formats.stored import Unreadable, damaged
from game.play.recording.match_file import MatchFile, read_match
from game.play.recording.recording import Recording
from game.play.seats import absent_bots
from game.ui.app import App
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.match.cup_race import CupRace
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.match.missing_pictures import missing_pictures
from game.ui.screens.match.replay import ReplayScreen
from game.ui.screens.mods.trust import ask_trust
from game.words import tr


def open_replay(app: App, path: Path) -> None:
    _open(app, path, play_on=False)


def open_save(app: App, path: Path) -> None:
    _open(app, path, play_on=True)


def _open(app: App, path: Path, play_on: bool) -> None:
    try:
        file = read_match(path)
        track, needed, untrusted = _code_of(app, file, path)
        playable = track.ruleset is RULESETS.get(track.ruleset.id)
        recording = Recording.restore(file, path, app.loader) if playable else None
    except Unreadable as error:
        app.push(Reading(app, tr("Cannot open {file}", file=path.name), [error.reason, str(path)]))
        return
    if recording and play_on and not needed and not file.winners:
        kind = CupRace if file.head.cup else MatchScreen
        kind.resuming(app, recording, path).open(inviting=False)
        news = absent_bots(track.ruleset, recording.seats)
        news += missing_pictures(recording, app.loader.library)
        if file.cut_off:
            news.append(tr("This save lost its last step, and goes on from the one before."))
        if news:
            app.push(Reading(app, file.head.title, news))
        return
    if recording:
        app.push(ReplayScreen(app, recording))
        if not needed and (lost := missing_pictures(recording, app.loader.library)):
            app.push(Reading(app, file.head.title, lost))
    if needed and (play_on or not recording):

        def reopen() -> None:
            app.home()
            _open(app, path, play_on)

        trust = partial(ask_trust, app, untrusted, reopen)
        said = [needed] if recording else [needed, *_told(file)]
        extra = ("ask-trust", tr("Trust it…"), trust) if untrusted else None
        app.push(Reading(app, tr("For now, this game can only be watched"), said, extra))


def _code_of(app: App, file: MatchFile, path: Path) -> tuple[Track, str | None, list[str]]:
    """The track, what keeps it from being played, and the code whose trust would end that."""
    frozen, loader = file.head.track, app.loader
    try:
        return (
            thaw(frozen, loader),
            missing_code(frozen, loader),
            list(awaiting_trust(frozen, loader)),
        )
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise damaged(path, type(error).__name__) from error


def _told(file: MatchFile) -> list[str]:
    """A match whose ruleset is absent has no view, so its events are listed."""
    return [
        ", ".join(f"{key}: {value}" for key, value in event.items())[:300]
        for event in file.result()["events"]
    ]
