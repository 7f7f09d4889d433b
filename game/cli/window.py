"""Opens the window, or says what the machine lacks."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game import editor
from game.content.loader import Loader
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.seats import seat_players, usual_players
from game.ui.unused_decoders import leave_out_unused_decoders

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.window import Window

NO_DISPLAY = """\
error: there is no display to open a window on ({cause}).
Run Hairpin from a desktop, or over "ssh -X". For a virtual screen on Debian or Ubuntu:
  sudo apt install xvfb libgl1-mesa-dri && xvfb-run hairpin
Only the menu, play, edit and replay need a display."""
NO_OPENGL = """\
error: the window needs OpenGL 3.3, which this machine does not offer ({cause}).
Update the graphics driver. On Debian or Ubuntu, Mesa draws without a graphics card:
  sudo apt install libgl1 libglx-mesa0 libgl1-mesa-dri libglu1-mesa libegl1 fontconfig
  LIBGL_ALWAYS_SOFTWARE=1 hairpin"""


def open_window(loader: Loader) -> "Window":
    if sys.platform == "linux" and not {"DISPLAY", "ARCADE_HEADLESS"} & os.environ.keys():
        raise BadInput(NO_DISPLAY.format(cause="DISPLAY is not set"))
    leave_out_unused_decoders()
    try:
        from game.ui.window import Window

        return Window(loader, editor)
    except Exception as error:
        # Each platform and driver fails with its own class, and some of them at import.
        kind = type(error)
        if "Display" in kind.__name__:
            raise BadInput(NO_DISPLAY.format(cause=error)) from error
        if isinstance(error, ImportError) or kind.__module__.startswith(("pyglet", "arcade")):
            raise BadInput(NO_OPENGL.format(cause=error or kind.__name__)) from error
        raise


def run(
    loader: Loader, track: Track | None, players: Sequence[str] | None, seed: int | None
) -> None:
    run_with(loader, lambda app: open_match(app, track, players, seed))


def open_match(
    app: "App", track: Track | None, players: Sequence[str] | None, seed: int | None
) -> None:
    if track:
        from game.ui.screens.match.match_screen import start_match
        from game.ui.screens.setup.quick import last_players, with_profiles

        seats = seat_players(track, players or usual_players(track))
        start_match(app, track, with_profiles(app, seats, last_players(app)), seed)


def run_with(loader: Loader, open_screens: Callable[["App"], None]) -> None:
    """Open the menu, let `open_screens` put others on it, and run until the window closes."""
    from game.ui.screens.menu.main_menu import Menu

    window = open_window(loader)
    window.app.push(Menu(window.app))
    open_screens(window.app)
    window.run()
