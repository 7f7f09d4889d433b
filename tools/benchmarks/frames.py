"""What the window costs: a busy frame, an idle second, and memory over many matches."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cache, partial
from statistics import mean, quantiles
from typing import TYPE_CHECKING

from benchmarks.turns import in_turns
from game.cli.arguments import open_loader
from game.cli.window import open_window
from game.engine.rules.actions import Action
from game.engine.rules.track import Track
from game.play.host.host import new_recording
from game.play.seats import bot_action, bot_chance, seat_players
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.menu.main_menu import Menu

if TYPE_CHECKING:
    from game.ui.window import Window

FRAME, FRAMES = 1 / 60, 200
MID_RACE_ROUND = 6
MATCHES = 50


@cache
def the_window() -> "Window":
    window = open_window(open_loader())
    window.forgiving = False
    window.app.change_settings(volume=0)
    window.app.push(Menu(window.app))
    return window


def show(window: "Window") -> None:
    window.on_draw()
    window.flip()


def all_tracks() -> list[Track]:
    return [entry.track for entry in the_window().app.loader.entries() if entry.track]


def mid_race(players: list[str]) -> MatchScreen:
    """On the Joyride track with the most tokens."""
    app = the_window().app
    track = max((t for t in all_tracks() if t.ruleset.id == "joyride"), key=lambda t: len(t.tokens))
    recording, chance = new_recording(track, seat_players(track, players), 1), bot_chance(1)
    while recording.match.state.round < MID_RACE_ROUND:
        seat = recording.match.deciding()[0]
        recording.act(seat, bot_action(recording.match, seat, "normal", chance))
    app.home(screen := MatchScreen.resuming(app, recording))
    return screen


def mean_frame(draw: Callable[[], None], before: Callable[[], None] = lambda: None) -> float:
    window, times = the_window(), []
    for _ in range(FRAMES):
        before()
        began = time.perf_counter()
        draw()
        window.flip()
        window.ctx.finish()
        times.append(time.perf_counter() - began)
    return mean(times) * 1000


def frame_time() -> tuple[float, float]:
    """Frames in which cars move, each with its update. The bots' thinking is left out."""
    window, screen = the_window(), mid_race(["normal"] * 4)

    def until_something_moves() -> None:
        while not screen.client.animating:
            screen.client.update(FRAME)

    def draw() -> None:
        screen.client.held = True
        window.on_update(FRAME)
        window.on_draw()
        screen.client.held = False

    draw()
    bare = bare_arcade()
    return in_turns(lambda: mean_frame(draw, until_something_moves), lambda: mean_frame(bare))


def bare_arcade() -> Callable[[], None]:
    import arcade
    import pyglet
    from PIL import Image, ImageDraw

    image = Image.new("RGBA", (34, 39))
    ImageDraw.Draw(image).regular_polygon((17, 19.5, 19.5), 6, 30, fill="tan", outline="black")
    texture, batch = arcade.Texture(image), pyglet.graphics.Batch()
    hexes: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    for row in range(24):
        for column in range(36):
            hexes.append(arcade.Sprite(texture, 1, 30 + 34 * (column + row % 2 / 2), 24 + 29 * row))
    labels = [arcade.Text(f"Label number {n}", 1050, 20 + 23 * n, batch=batch) for n in range(30)]

    def draw() -> None:
        the_window().clear()
        hexes.draw()
        if labels:  # a batch does not keep its labels alive
            batch.draw()

    return draw


def idle_report() -> str:
    import pyglet

    window, screen = the_window(), mid_race(["human"] * 4)
    while screen.view.acting is None:
        window.on_update(FRAME)
    # The camera first glides to the decision.
    for _ in range(round(2 / FRAME)):
        window.on_update(FRAME)
        show(window)
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 5)
    began, used = time.perf_counter(), time.process_time()
    window.run()
    share = (time.process_time() - used) / (time.perf_counter() - began)
    return f"Once the camera rests, and a person thinks, the window uses {share:.1%} of one core."


def while_thinking() -> tuple[float, float]:
    """One frame, composed anew and drawn: while `hard` never stops thinking, and with no bot."""
    window, screen = the_window(), mid_race(["human"] * 4)
    host = screen.host
    while screen.view.acting is None:
        window.on_update(FRAME)

    def ask() -> Future[Action]:
        return window.app.bots(host.recording.match, host.deciding[0], "hard", bot_chance(1))

    def percentile(*, thinking: bool) -> float:
        times, thoughts = [], [ask() for _ in range(2 * thinking)]
        for _ in range(FRAMES):
            began = time.perf_counter()
            thoughts = [ask() if thought.done() else thought for thought in thoughts]
            window.on_update(FRAME)
            window.app.refresh()
            show(window)
            window.ctx.finish()
            times.append((time.perf_counter() - began) * 1000)
        wait(thoughts)
        return quantiles(times, n=20)[-1]

    ask().result()
    return in_turns(partial(percentile, thinking=True), partial(percentile, thinking=False))


def resident_megabytes() -> tuple[float, float]:
    """Now, and at its peak. Linux only."""
    with open("/proc/self/status") as status:
        sizes = dict(line.split(":", 1) for line in status)
    return int(sizes["VmRSS"].split()[0]) / 1000, int(sizes["VmHWM"].split()[0]) / 1000


def memory_report() -> str:
    """Whole matches between bots, round all the tracks, drawn now and then."""
    window, sizes = the_window(), []
    app, ids = window.app, list(window.app.loader.library.files("tracks"))
    for number in range(MATCHES):
        track = app.loader.track(ids[number * 7 % len(ids)])
        app.home(screen := MatchScreen(app, track, seat_players(track, ["normal"] * 2), number))
        frames = 0
        while app.screen is screen:
            screen.client.skip()
            window.on_update(0.1)
            if (frames := frames + 1) % 25 == 1:
                show(window)
        show(window)
        sizes.append(resident_megabytes()[0])
    tens = ", ".join(f"{mean(sizes[first : first + 10]):.0f}" for first in range(0, MATCHES, 10))
    peak = resident_megabytes()[1]
    return f"Memory over {MATCHES} matches, by tens: {tens} MB. Peak: {peak:.0f} MB."
