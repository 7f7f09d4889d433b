"""`hairpin` with no command."""

import gc
from typing import Any


def open_menu() -> None:
    # Starting up makes many objects and no garbage, so collecting would only delay the menu.
    gc.disable()
    from game.cli.graphics import require_graphics
    from game.cli.window import run_with
    from game.engine.register import fill_when_needed
    from game.mods.loading import load_mods
    from game.rulesets import register_shipped

    def started(app: Any) -> None:
        app.screen.welcome_newcomer()
        gc.freeze()
        gc.enable()

    require_graphics()
    fill_when_needed(register_shipped)
    run_with(load_mods(), started)
