"""The example mods work, in every tool."""

import ast
import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.play.simulation import play_bots
from game.testing import PROMISES, breach, load_track
from tests.mods.samples import MODS

ALL = [argument for mod in sorted(MODS.iterdir()) for argument in ("--mod", mod)] + ["--trust"]
SCENARIOS = sorted(Path(__file__).with_name("scenarios").iterdir())


def test_every_example_passes_check(run):
    checked = run("check", MODS, "--trust")
    assert (checked.code, checked.out.endswith("files are fine.\n")) == (0, True)


def test_the_examples_load_together_with_no_conflict(run):
    listed = run("mods", "list", "--json", *ALL)
    assert ({mod["status"] for mod in json.loads(listed.out)}, listed.err) == ({"enabled"}, "")


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario_gives_what_it_expects(run, path):
    played = run("scenario", path, *ALL)
    assert (played.code, played.err) == (0, "")


def test_the_examples_import_nothing_of_hairpin_but_its_api():
    nodes = [n for file in MODS.rglob("*.py") for n in ast.walk(ast.parse(file.read_bytes()))]
    modules = {n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level}
    assert {name for name in modules if name.startswith("game")} == {"game.api", "game.api.table"}


@pytest.mark.parametrize("file", ["magnet/magnet.py", "teleporters/teleporter.py"])
def test_each_script_is_under_forty_lines(file):
    assert len((MODS / file).read_bytes().splitlines()) < 40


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
