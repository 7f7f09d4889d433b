"""How long a new process takes to show its first frame."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import game
from benchmarks.turns import in_turns
from game.content.folders import shipped_folder

TIMES = 9
BARE = """
import os, arcade
arcade.Window(1280, 720, antialiasing=False).flip()
os._exit(0)
"""
# The real command, stopped at its first frame or, to fill the cache, once the menu is at rest.
HAIRPIN = """
import os, sys, game.cli, game.cli.window as launch
def opened(*arguments, open_window=launch.open_window):
    window = open_window(*arguments)
    flip = window.flip
    def flipped():
        flip()
        while sys.argv[1:] and window.app.screen.update(0):
            pass
        os._exit(0)
    window.flip = flipped
    return window
launch.open_window = opened
game.cli.main([])
"""


def milliseconds(program: str, home: Path, *arguments: str) -> float:
    began = time.perf_counter()
    environment = {**os.environ, "HAIRPIN_HOME": str(home)}
    subprocess.run([sys.executable, "-c", program, *arguments], check=True, env=environment)
    return (time.perf_counter() - began) * 1000


def used_home() -> Path:
    """A user's folder, as it is from the second launch on."""
    # An installed package is compiled already, as Arcade is.
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)
    home = Path(tempfile.mkdtemp(dir=os.environ["HAIRPIN_HOME"]))
    milliseconds(HAIRPIN, home, "fill the cache")
    return home


def against_arcade() -> tuple[float, float]:
    home = used_home()
    return in_turns(partial(milliseconds, HAIRPIN, home), partial(milliseconds, BARE, home), TIMES)


def with_no_cache() -> tuple[float, float]:
    home = used_home() / "new"
    return in_turns(partial(milliseconds, HAIRPIN, home), partial(milliseconds, BARE, home), TIMES)


def with_many_tracks() -> tuple[float, float]:
    few, many = used_home(), used_home()
    shipped = sorted((shipped_folder() / "tracks").rglob("*.yaml"))
    (many / "tracks").mkdir()
    for number in range(200 - len(shipped)):
        shutil.copy(shipped[number % len(shipped)], many / f"tracks/copy-{number}.yaml")
    milliseconds(HAIRPIN, many, "fill the cache")
    return in_turns(
        partial(milliseconds, HAIRPIN, many), partial(milliseconds, HAIRPIN, few), TIMES
    )
