"""How fast Grand Prix is played: through the host, and by `simulate`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.turns import in_turns
from game.cli.arguments import open_loader
from game.engine.rules.match import Start
from game.play.host.host import Host
from game.play.recording.recording import Recording
from game.play.seats import seat_players

BASELINE = Path(__file__).with_name("boardgameio_grand_prix.js")


def decisions_a_second(games: int, jobs: int) -> float:
    command = [sys.executable, "-m", "game", "simulate", "grand-prix/classic", "--json"]
    command += ["--players", "random,random,random,random", f"--games={games}", f"--jobs={jobs}"]
    result = json.loads(subprocess.check_output(command))
    return float(result["decisions"] / result["seconds"])


def hosted_decisions_a_second(games: int) -> float:
    """As on boardgame.io, each step is recorded in memory, and setting up a game is counted."""
    track, decisions = open_loader().track("grand-prix/classic"), 0
    seats = seat_players(track, ["random"] * 4)
    began = time.perf_counter()
    for seed in range(games):
        host = Host(Recording.begin(track, seats, Start([seat.racer_id for seat in seats], seed)))
        while host.run_bot():
            decisions += 1
    return decisions / (time.perf_counter() - began)


def decisions() -> tuple[float, float]:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The baseline of this row needs Node.js and npm.")
    with tempfile.TemporaryDirectory() as folder:
        install = [npm, "install", "--silent", "--prefix", folder, "boardgame.io@0.50.2"]
        subprocess.run(install, check=True)
        script, production = shutil.copy(BASELINE, folder), {**os.environ, "NODE_ENV": "production"}
        return in_turns(
            partial(hosted_decisions_a_second, 300),
            lambda: float(subprocess.check_output(["node", script], env=production)),
        )


def two_jobs() -> tuple[float, float]:
    return in_turns(partial(decisions_a_second, 8000, 2), partial(decisions_a_second, 8000, 1), 3)
