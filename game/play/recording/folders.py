"""Where matches are kept: autosaves, named saves and replays, in the user's folder."""

from contextlib import suppress
from pathlib import Path

from game.content.folders import files_under, user_folder

SUFFIX = ".hairpin"
AUTOSAVES, NAMED, REPLAYS = "autosaves", "saves", "replays"


def stored_in(*folders: str) -> list[Path]:
    """Newest first."""
    dated = []
    for folder in folders:
        for path in files_under(user_folder() / folder, [SUFFIX]):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
