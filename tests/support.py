"""Short ways to make content, matches and commands in tests."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from game.content.folders import shipped_folder
from game.content.library import Library
from game.content.loader import Loader
from game.engine.rules.match import Start
from game.formats.problems import Problems
from game.formats.reader import read_text
from game.play.scenario import play_scenario, read_scenario
from game.rulesets import register_shipped

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
# Set HAIRPIN_FUZZ to 20 or so for a long run of the fuzzing tests.
EFFORT = int(os.environ.get("HAIRPIN_FUZZ", "1"))
SHIPPED_RULESETS = ["grand-prix", "rumble-rage", "drift-derby", "crash-cup-race", "joyride"]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses X11, Mesa or POSIX signals")


@cache
def shipped():
    """A loader of the shipped content alone."""
    register_shipped()
    return Loader(Library([shipped_folder()]))


@cache
def shipped_track(track_id):
    return shipped().track(track_id)


def shipped_ids(prefix=""):
    return sorted(id for id in shipped().library.files("tracks") if id.startswith(prefix))


def first_track_of(ruleset_id):
    return next(t for t in map(shipped_track, shipped_ids()) if t.ruleset.id == ruleset_id)


def _resolved(text, problems):
    tree = read_text(dedent(text).lstrip("\n"), "track.yaml", problems)
    return tree and shipped().resolve(tree, None, problems)


def track_from(text):
    """The track in this YAML, which needs no `format`, `kind` or `name`."""
    problems = Problems()
    track = _resolved(text, problems)
    problems.raise_errors()
    return track


def problems_of(text):
    """What `check` would print for this track, as lines that start with "track.yaml:"."""
    problems = Problems()
    _resolved(text, problems)
    return [str(problem) for problem in problems]


def run_scenario(text):
    """Plays this YAML, checks its `expect`, and returns an object with `match` and `events`."""
    problems = Problems()
    tree = read_text(dedent(text).lstrip("\n"), "scenario.yaml", problems)
    scenario = tree and read_scenario(tree, shipped(), problems)
    problems.raise_errors()
    played = play_scenario(scenario)
    played.differences.raise_errors()
    return played


def new_match(track, players, seed=0, **start):
    return track.ruleset.match.start(track, Start(list(track.racers)[:players], seed, **start))[0]


def hairpin(*arguments, cwd=ROOT, without=(), **environment):
    """Runs the command in a process of its own."""
    kept = {key: value for key, value in os.environ.items() if key not in without}
    return subprocess.run(
        [sys.executable, "-m", "game", *map(str, arguments)],
        cwd=cwd,
        env={**kept, "PYTHONPATH": str(ROOT), **environment},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
