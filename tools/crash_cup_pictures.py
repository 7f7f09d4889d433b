"""Takes the pictures of docs/crash-cup-controls.md, which needs a display (xvfb-run will do)."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.api import Action, Start
from game.api.crash_cup.actions import Flick, Roll
from game.cli.arguments import open_loader
from game.cli.window import open_window
from game.play.recording.recording import Recording
from game.play.seats import HUMAN, bot_action, bot_chance, seat_players
from game.rulesets.crash_cup.model.content import RaceSetup
from game.rulesets.crash_cup.view.aiming.aim import Aim
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.menu.main_menu import Menu
from game.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (960, 540)


def stage(window: Window, name: str, actions: Sequence[Action | None], **start: Any) -> Any:
    """The view after these actions. For None, a bot acts."""
    app = window.app
    track = app.loader.track(f"crash-cup/{name}")
    begun = Start(list(track.racers)[:2], 3, draw_lots=False, **start)
    recording = Recording.begin(track, seat_players(track, [HUMAN] * 2), begun)
    for action in actions:
        seat = recording.match.deciding()[0]
        recording.act(seat, action or bot_action(recording.match, seat, "normal", bot_chance(1)))
    app.home(screen := MatchScreen.resuming(app, recording))
    screen.update(0)
    return screen.view


def take(window: Window, name: str) -> None:
    import arcade

    for _ in range(30):  # the camera comes to rest
        window.app.screen.update(0.1)
        window.app.refresh()
        assert window.app.hud.strokes
    window.on_draw()
    picture = arcade.get_image().convert("RGB").resize(SIZE)
    picture.save(IMAGES / f"crash-cup-{name}.jpg", quality=82)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        window = open_window(open_loader())
        window.app.change_settings(volume=0)
        window.app.push(Menu(window.app))
        view = stage(window, "rumble-rage", [Roll()], dice=["purple", "blue"])
        view.aim = Aim.of("purple", 31, 0.22)
        view.pieces["purple"].angle = view.aim.angle
        take(window, "rumble-rage")
        view = stage(window, "drift-derby", [None, Roll()])
        view.hint = bot_action(view.match, 0, "hard", bot_chance(1))
        take(window, "drift-derby")
        setup = RaceSetup(cars={"red": (760, 585), "blue": (900, 250)}, passed=[2, 1])
        stage(window, "haba-grand-prix", [Flick("red", 182, 0.15), None], setup=setup)
        take(window, "race")
        view = stage(window, "twirling-fairground", [], setup=RaceSetup(cars={"red": (590, 200)}))
        view.aim = Aim.of("red", 45, 0.3)
        view.pieces["red"].angle = view.aim.angle
        take(window, "aiming-parts")


if __name__ == "__main__":
    main()
