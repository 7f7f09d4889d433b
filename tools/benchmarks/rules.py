"""How fast `simulate` plays."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.turns import in_turns

BASELINE = Path(__file__).with_name("boardgameio_grand_prix.js")


def decisions_a_second(games: int, jobs: int) -> float:
    command = [sys.executable, "-m", "game", "simulate", "grand-prix/classic", "--json"]
    command += ["--players", "random,random,random,random", f"--games={games}", f"--jobs={jobs}"]
    result = json.loads(subprocess.check_output(command))
    return float(result["decisions"] / result["seconds"])


def decisions() -> tuple[float, float]:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The baseline of this row needs Node.js and npm.")
    with tempfile.TemporaryDirectory() as folder:
        install = [npm, "install", "--silent", "--prefix", folder, "boardgame.io@0.50.2"]
        subprocess.run(install, check=True)
        script, production = shutil.copy(BASELINE, folder), {**os.environ, "NODE_ENV": "production"}
        return in_turns(
            partial(decisions_a_second, 3000, 1),
            lambda: float(subprocess.check_output(["node", script], env=production)),
        )


def two_jobs() -> tuple[float, float]:
    return in_turns(partial(decisions_a_second, 8000, 2), partial(decisions_a_second, 8000, 1), 3)
