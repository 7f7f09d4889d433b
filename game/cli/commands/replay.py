from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Json, open_loader
from game.cli.graphics import require_graphics
from game.cli.output import print_json
from game.formats.problems import BadInput, Place
from game.formats.reader import SUFFIXES


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay or a save.")],
    as_json: Json = False,
) -> None:
    """Watch a recorded match. With --json, print its result and open no window."""
    from game.play.node_listing import recorded_nodes_json
    from game.play.recording.match_file import read_match
    from game.rulesets import register_shipped

    if file.suffix.lower() in SUFFIXES:
        raise BadInput(
            f"{Place(str(file))}: error: a replay or a save is needed here, not YAML; "
            'open a track with "hairpin play", or a scenario with "hairpin scenario"'
        )
    stored = read_match(file)
    if as_json:
        register_shipped()  # whose models say where a track's gates are
        print_json({**stored.result(), "nodes": recorded_nodes_json(stored, file)})
        return
    loader = open_loader()
    require_graphics()
    from game.cli.window import run_with
    from game.ui.screens.match.loading import open_replay

    run_with(loader, lambda app: open_replay(app, file))
