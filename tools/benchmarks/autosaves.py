"""What saving one more step costs, late in a match and early in it."""

import time
from statistics import median

from game.cli.arguments import open_loader
from game.engine.rules.match import Start
from game.play.host.host import Host
from game.play.recording.recording import Recording
from game.play.recording.saves import Autosave
from game.play.seats import seat_players

EARLY, LATE, STEPS = 100, 10_000, 60


def saved_after(actions: int) -> tuple[Host, Autosave]:
    track = open_loader().track("crash-cup/honey-hairpins").changed(laps=99)
    seats = seat_players(track, ["random"] * 4)
    host = Host(Recording.begin(track, seats, Start([seat.racer_id for seat in seats], 1)))
    while host.moment < actions:
        host.run_bot()
    autosave = Autosave(host.recording)
    autosave.write()
    return host, autosave


def measure() -> tuple[float, float]:
    matches = saved_after(LATE), saved_after(EARLY)
    times: tuple[list[float], list[float]] = [], []
    for _ in range(STEPS):
        for (host, autosave), taken in zip(matches, times, strict=True):
            host.run_bot()
            began = time.perf_counter()
            autosave.write()
            taken.append((time.perf_counter() - began) * 1000)
    return median(times[0]), median(times[1])
