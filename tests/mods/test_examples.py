"""The example mods work, in every tool."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.formats.problems import Problems
from game.play.scenario import load_scenario, play_scenario
from game.play.simulation import play_bots
from game.testing import PROMISES, breach, load_track
from tests.mods.samples import MODS, loaded
from tests.support import ROOT

ALL = [argument for mod in sorted(MODS.iterdir()) for argument in ("--mod", mod)] + ["--trust"]
SCENARIOS = sorted(Path(__file__).with_name("scenarios").iterdir())
# No signature of the API names these libraries, and reading them takes half of mypy's time.
MYPY_INI = """\
[mypy]
[mypy-numpy.*,PIL.*,pymunk.*,rich.*,pydantic.v1.*]
follow_imports = skip
follow_imports_for_stubs = True
"""


def test_every_example_passes_check(run):
    checked = run("check", MODS, "--trust")
    assert (checked.code, checked.out.endswith("files are fine.\n")) == (0, True)


def test_the_examples_load_together_with_no_conflict(run):
    listed = run("mods", "list", "--json", *ALL)
    assert ({mod["status"] for mod in json.loads(listed.out)}, listed.err) == ({"enabled"}, "")


def test_each_scenario_gives_what_it_expects_with_all_the_examples_loaded():
    loader, problems = loaded(*sorted(MODS.iterdir()), trust=True), Problems()
    for path in SCENARIOS:
        problems.extend(play_scenario(load_scenario(path, loader, problems)).differences)
    assert len(SCENARIOS) >= 5
    assert list(map(str, problems)) == []


def test_the_examples_import_nothing_of_hairpin_but_its_api():
    nodes = [n for file in MODS.rglob("*.py") for n in ast.walk(ast.parse(file.read_bytes()))]
    modules = {n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level}
    own = {name for name in modules if name.startswith("game")}
    assert {".".join(name.split(".")[:2]) for name in own} == {"game.api"}


def test_the_examples_pass_strict_type_checks_against_the_package(tmp_path):
    for mod in MODS.iterdir():
        shutil.copytree(mod, tmp_path / "mods" / mod.name.replace("-", "_"))
    # Found on the path, the package counts as installed, so it needs its py.typed.
    (tmp_path / "site").mkdir()
    shutil.copytree(ROOT / "game", tmp_path / "site/game", ignore=shutil.ignore_patterns("*.pyc"))
    (tmp_path / "mods/mypy.ini").write_text(MYPY_INI)
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--explicit-package-bases", "."],
        cwd=tmp_path / "mods",
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert checked.stdout.startswith("Success"), checked.stdout + checked.stderr
    assert (ROOT / "game/py.typed").exists()


def test_the_code_in_the_guides_recipes_is_that_of_the_examples():
    guide = (ROOT / "docs/modding.md").read_text("utf-8")
    recipes = guide[guide.index("## Recipes") : guide.index("## Scripts")]
    files = [path.read_text("utf-8") for kind in ("*.py", "*.yaml") for path in MODS.rglob(kind)]
    blocks = re.findall(r"```\w+\n(.*?)```", recipes, re.DOTALL)
    assert len(blocks) >= 10
    assert [block for block in blocks if not any(block in file for file in files)] == []


def test_the_test_in_the_guide_passes(monkeypatch):
    guide = (ROOT / "docs/modding.md").read_text("utf-8")
    exec(re.search(r"```python\n(import pytest.*?)```", guide, re.DOTALL)[1], names := {})
    monkeypatch.chdir(ROOT)
    names["test_contract"](PROMISES[0])


def test_each_script_is_under_forty_lines():
    scripts = [file for file in MODS.rglob("*.py") if file.parent.name != "racetrack"]
    assert [file for file in scripts if len(file.read_bytes().splitlines()) >= 40] == []


@pytest.mark.parametrize(
    "path", sorted(MODS.glob("*/scenarios/*")), ids=lambda path: f"{path.parts[-3]}/{path.stem}"
)
def test_an_examples_own_scenario_gives_what_it_expects(run, path):
    played = run("scenario", path, "--trust")
    assert (played.code, played.err) == (0, "")


def test_a_match_with_questions_and_new_items_keeps_the_contract():
    mods = ("pit-stop", "homing-missile", "switcheroo", "penalty-box")
    track = load_track("pit-stop/pit-lane", *(MODS / mod for mod in mods)).changed(laps=1)
    promises = [p for p in PROMISES if "survives" in p.__name__ or "illegal" in p.__name__]
    assert {breach(promise, track) for promise in promises} == {None}


def test_racetrack_keeps_the_contract(run):
    tested = run("mods", "test", "racetrack/kidney", "--mod", MODS / "racetrack", "--trust")
    assert [line.split()[0] for line in tested.out.splitlines()] == ["ok"] * len(PROMISES)


def test_a_scripted_match_survives_copies_and_saves():
    track = load_track("magnet/magnet-arena", MODS / "magnet")
    promises = [p for p in PROMISES if "survives" in p.__name__ or "copy" in p.__name__]
    assert [breach(promise, track) for promise in promises] == [None] * 3


def test_a_new_track_for_a_mods_ruleset_can_be_played(run):
    run("mods", "install", MODS / "racetrack", "--trust")
    path = json.loads(run("new", "racetrack", "--json").out)["path"]
    assert run("simulate", path, "--games", 1, "--players", "easy").code == 0


def test_the_contract_catches_state_that_is_kept_outside_the_state():
    track = load_track("racetrack/kidney", MODS / "racetrack")

    class Forgetful(track.ruleset.match):
        turns = 0

        def apply(self, seat, action):
            self.turns += 1
            super().apply(seat, action if self.turns < 5 else type(action)((1, 0)))

    faulty = replace(track, ruleset=replace(track.ruleset, match=Forgetful))
    promise = next(p for p in PROMISES if p.__name__ == "state_survives_json_and_plays_on_alike")
    assert "keep all that changes in the state" in breach(promise, faulty)


@pytest.mark.parametrize(
    ("track", "event"), [("teleporters/wormhole", "announced"), ("winter/lake-loop", "car_slid")]
)
def test_bots_finish_a_race_and_meet_the_new_tokens(track, event):
    track = load_track(track, MODS / track.split("/")[0]).changed(laps=1)
    races = [play_bots(track, ["normal"] * 3, seed) for seed in range(3)]
    assert all(race.match.finished for race in races)
    assert event in {happened.type for race in races for happened in race.events}


def test_a_recording_tells_its_result_without_its_mod(run, tmp_path):
    flags = ("--games", 1, "--players", "easy,easy", "--record", tmp_path / "games")
    run("simulate", "racetrack/kidney", *flags, "--mod", MODS / "racetrack", "--trust")
    replayed = run("replay", next((tmp_path / "games").iterdir()), "--json")
    assert json.loads(replayed.out)["finished"]


def test_racetrack_refuses_a_gate_that_no_car_can_reach(run, tmp_path):
    text = (MODS / "racetrack/content/tracks/kidney.yaml").read_text()
    inside = text.replace("[400, 230], to: [400, 350]", "[400, 170], to: [400, 210]")
    (track := tmp_path / "walled.yaml").write_text(inside)
    checked = run("check", track, "--mod", MODS / "racetrack", "--trust")
    assert "walled.yaml:11:5: error: not every car can reach this line" in checked.out
