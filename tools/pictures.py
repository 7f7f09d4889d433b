"""Takes the README's pictures in the real window, which needs a display (xvfb-run will do)."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.cli.arguments import open_loader
from game.cli.window import open_window
from game.engine.rules.match import Match
from game.play.host.host import new_recording
from game.play.seats import HUMAN, bot_action, bot_chance, seat_players
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.menu.main_menu import Menu

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 7


class Photographer:
    def __init__(self) -> None:
        self.window = open_window(open_loader())
        self.app = self.window.app
        self.app.change_settings(volume=0)
        self.app.push(Menu(self.app))

    def take(self, name: str) -> None:
        import arcade

        self.app.refresh()
        self.window.on_draw()
        arcade.get_image().convert("RGB").save(IMAGES / f"readme-{name}.jpg", quality=88)

    def menu(self) -> None:
        self.window.on_draw()
        while self.app.screen.update(0):
            pass
        self.take("menu")

    def match(self, ruleset: str, ready: Callable[[Match[Any]], bool], hint: bool = False) -> None:
        """The ruleset's busiest track, played by bots until `ready` and the first seat's turn."""
        tracks = [e.track for e in self.app.loader.entries() if e.track]
        track = max((t for t in tracks if t.ruleset.id == ruleset), key=lambda t: len(t.tokens))
        recording = new_recording(track, seat_players(track, [HUMAN] + ["normal"] * 3), SEED)
        match, chance = recording.match, bot_chance(SEED)
        while not (list(match.deciding()) == [0] and ready(match)):
            seat = match.deciding()[-1]
            recording.act(seat, bot_action(match, seat, "normal", chance))
        self.app.home(screen := MatchScreen.resuming(self.app, recording))
        screen.update(0)
        if hint:
            screen.view.hint = bot_action(match, 0, "normal", chance)
        for _ in range(40):  # until the camera has come to rest
            self.app.refresh()
            self.window.on_update(0.1)
            self.window.on_draw()


def may(match: Match[Any], verb: str) -> bool:
    return any(action.verb == verb for action in match.legal_actions(0))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        photographer = Photographer()
        photographer.menu()
        photographer.match("grand-prix", lambda match: match.state.round > 6, hint=True)
        photographer.take("grand-prix")
        photographer.match(
            "rumble-rage", lambda m: m.state.round > 2 and may(m, "flick"), hint=True
        )
        photographer.take("crash-cup")
        photographer.match("joyride", lambda match: match.state.round > 4 and may(match, "lock"))
        photographer.take("joyride")


if __name__ == "__main__":
    main()
