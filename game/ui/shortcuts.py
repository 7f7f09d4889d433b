"""How help names the key that shortcuts are held with."""

import sys

from game.words import tr


def command_key() -> str:
    """Ctrl and Cmd both work everywhere, but macOS keeps Ctrl and an arrow for itself."""
    return "Cmd" if sys.platform == "darwin" else tr("Ctrl")
