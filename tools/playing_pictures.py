"""Takes the pictures of docs/playing.md, which needs a display (xvfb-run will do)."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from game.cli.arguments import open_loader
from game.cli.window import open_window
from game.play.seats import HUMAN, bot_action, bot_chance
from game.ui.app import App
from game.ui.screens.match import confetti
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.menu.main_menu import Menu
from game.ui.screens.profiles.help import store_help
from game.ui.screens.profiles.players import Players
from game.ui.screens.setup.quick import usual_seats
from game.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
RACES = ("crash-cup/rumble-rage", "crash-cup/drift-derby", *["grand-prix/classic"] * 6)


def race(app: App, track_id: str, seed: int) -> None:
    """Up to its results, with bots playing for the people."""
    track = app.loader.track(track_id)
    seats = usual_seats(app, track, [HUMAN, HUMAN, "easy", "easy"])
    app.home(screen := MatchScreen(app, track, seats, seed))
    host, chance = screen.host, bot_chance(seed)
    while host.deciding:
        seat = host.deciding[0]
        level = "hard" if seat == 0 else "easy"
        host.act(seat, bot_action(host.recording.match, seat, level, chance))
    screen.client.jump_to(host.moment)
    while app.screen is screen:
        app.update(1)
    app.update(confetti.SECONDS)


def take(window: Window, name: str) -> None:
    import arcade

    window.app.refresh()
    window.on_draw()
    picture = arcade.get_image().convert("RGB").resize((960, 540))
    picture.save(IMAGES / f"playing-{name}.jpg", quality=85)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        window = open_window(open_loader())
        app = window.app
        app.change_settings(volume=0)
        app.push(Menu(app))
        app.profiles.add()
        for seed, track_id in enumerate(RACES):
            race(app, track_id, seed)
        take(window, "results")
        help = replace(app.profiles.current.help, aiming_aid=True, less_wobble=True)
        store_help(app, app.profiles.current_id, help)
        app.home(Players(app))
        take(window, "profile")


if __name__ == "__main__":
    main()
