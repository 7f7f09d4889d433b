"""Takes the pictures of the match screen's and Joyride's manuals. It needs a display."""

import os
import tempfile
from collections.abc import Callable
from typing import Any

from pictures import IMAGES, SEED, Photographer

from game.engine.rules.match import Match
from game.play.host.host import new_recording
from game.play.seats import HUMAN, bot_action, bot_chance, seat_players
from game.ui.screens.match.match_screen import MatchScreen


def show(photographer: Photographer, track_id: str, ready: Callable[[Any], bool]) -> MatchScreen:
    """Bots play until it is the first seat's turn, and `ready`."""
    app = photographer.app
    track = app.loader.track(track_id)
    recording = new_recording(track, seat_players(track, [HUMAN] + ["normal"] * 3), SEED)
    match: Match[Any] = recording.match
    chance = bot_chance(SEED)
    while not (list(match.deciding()) == [0] and ready(match)):
        seat = match.deciding()[-1]
        recording.act(seat, bot_action(match, seat, "normal", chance))
    app.home(screen := MatchScreen.resuming(app, recording))
    screen.update(0)
    return screen


def take(photographer: Photographer, name: str) -> None:
    import arcade

    for _ in range(20):  # for the camera to come to rest
        photographer.window.on_update(0.1)
        photographer.window.on_draw()
    arcade.get_image().convert("RGB").save(IMAGES / f"{name}.jpg", quality=80)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        photographer = Photographer()

        screen = show(photographer, "grand-prix/classic", lambda match: match.state.round > 3)
        while not screen.client.recap:
            screen.client.submit(screen.host.hint(0).result())
            while screen.view.acting is None:
                screen.update(1)
        screen.view.hint = screen.host.hint(0).result()
        take(photographer, "match-screen")
        show(
            photographer,
            "joyride/wonder-zoo-classic",
            lambda match: match.state.round > 2 and match.asking.kind == "lock",
        )
        photographer.app.key("1")
        take(photographer, "joyride-driving")
        show(photographer, "joyride/abomination-alley", lambda m: m.asking.kind == "beast")
        photographer.app.key("e")
        take(photographer, "joyride-beast")
        show(photographer, "joyride/revenge-of-the-mutant", lambda m: m.asking.kind == "drip")
        take(photographer, "joyride-lava")


if __name__ == "__main__":
    main()
