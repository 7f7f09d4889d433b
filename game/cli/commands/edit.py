from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import open_loader
from game.cli.graphics import require_graphics
from game.content.loader import Loader
from game.mods.loading import around


def command(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[TRACK]", help="An id or a path. Without it, start a new track."),
    ] = None,
) -> None:
    """Open a track in the editor, even one with errors. A shipped track is saved as your copy."""
    loader: Loader = open_loader()
    path = None if name is None else loader.library.find("tracks", name, Path())
    if name is not None and path is None:
        loader.track(name)  # says what is wrong with the name
    if path and loader.library.mod_at(path) is None:
        loader = around(loader, path)  # a mod's track needs the rest of its mod
    require_graphics()
    from game.cli.window import run_with
    from game.editor import open_editor, open_new_track

    run_with(loader, partial(open_editor, path=path.absolute()) if path else open_new_track)
