import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from game import __version__
from game.cli import main
from tests.support import EXAMPLES, ROOT, hairpin, on_linux

SHORT_ROAD = EXAMPLES / "grand-prix/short-road.yaml"
PUSH_BACK = EXAMPLES / "grand-prix/push-back.yaml"
SIMULATE = ("simulate", "grand-prix/classic", "--games", 30, "--players", "normal,random,random")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return run


def scenario_with(folder, text):
    path = folder / "scenario.yaml"
    path.write_text(f"format: 1\nkind: scenario\ntrack: {SHORT_ROAD}\nplayers: 2\n{text}")
    return path


def test_version_and_help(run):
    assert run("--version")[:2] == (0, f"hairpin {__version__}\n")
    status, out, _ = run("--help")
    assert status == 0
    assert all(name in out for name in ("play", "list", "show", "check", "simulate", "render"))


@pytest.mark.parametrize(
    "arguments",
    [("fly",), ("show",), (*SIMULATE, "--games", 0), (*SIMULATE, "--players", "human,random")],
)
def test_wrong_usage_exits_2(run, arguments):
    assert run(*arguments)[0] == 2


def test_bad_input_exits_1_with_its_cause(run):
    status, out, err = run("show", "grand-prix/clasic", "--json")
    assert (status, out) == (1, "")
    assert 'did you mean "grand-prix/classic"?' in err
    assert "2, 3, 4 or 5 players, not 1" in run(*SIMULATE, "--players", "random")[2]


def test_replay_does_not_call_a_track_a_damaged_save(run):
    status, out, err = run("replay", SHORT_ROAD, "--json")
    assert (status, out, "damaged" in err) == (1, "", False)
    assert all(words in err for words in ("not YAML", "hairpin play", "hairpin scenario"))


def test_list_has_a_new_file_and_reports_a_bad_one(run, home):
    (home / "tracks/mine").mkdir(parents=True)
    shutil.copy(SHORT_ROAD, home / "tracks/mine/Short.yml")
    (home / "tracks/bad.yaml").write_text("format: 1\nkind: track\nname: [")
    status, out, err = run("list", "--json")
    tracks = {track["id"]: track for track in json.loads(out)}
    assert status == 0
    assert tracks["mine/short"] == {
        "id": "mine/short",
        "name": "Short Road",
        "ruleset": "grand-prix",
        "players": [2, 3, 4, 5],
        "path": str(home / "tracks/mine/Short.yml"),
    }
    assert "grand-prix/classic" in tracks
    assert err.startswith(f"{home / 'tracks/bad.yaml'}:3:")


def test_show_has_the_maps_tokens_and_the_options(run):
    shown = json.loads(run("show", "grand-prix/classic", "--json")[1])
    assert (shown["map"], shown["laps"]) == ("country-road", None)
    assert shown["tokens"][0] == {"type": "collapsed-bridge", "at": 11}
    assert shown["options"]["round_limit"] == 500
    assert json.loads(run("show", SHORT_ROAD, "--json")[1])["map"] is None


def test_names_reach_the_terminal_as_plain_text(run, tmp_path):
    text = SHORT_ROAD.read_text().replace("Short Road", r'"[bold]Red\e[31m"')
    (tmp_path / "loud.yaml").write_text(text)
    assert run("show", tmp_path / "loud.yaml")[1].startswith("[bold]Red [31m\n")


def test_all_shipped_content_checks_clean(run):
    games = [EXAMPLES / game for game in ("grand-prix", "crash-cup", "joyride")]
    status, out, _ = run("check", ROOT / "content", *games)
    assert (status, out.split()[1:]) == (0, ["files", "are", "fine."])


def test_check_exits_1_for_errors_and_0_for_warnings_alone(run, tmp_path):
    (tmp_path / "a.yaml").write_text(SHORT_ROAD.read_text() + "laps: 2\n")
    assert run("check", tmp_path)[:2] == (
        0,
        f'{tmp_path / "a.yaml"}:12:7: warning: Grand Prix has no laps; remove "laps"\n',
    )
    status, out, _ = run("check", tmp_path, "absent.yaml")
    assert status == 1
    assert "absent.yaml:1:1: error: there is no such file" in out


def test_a_map_is_found_by_a_path_relative_to_its_track(run, tmp_path):
    (tmp_path / "Lane.yaml").write_text("format: 1\nkind: map\nlayout: path\nsquares: x")
    track = "format: 1\nkind: track\nname: T\nruleset: grand-prix\nmap: lane.yaml"
    (tmp_path / "track.yaml").write_text(track)
    assert (
        run("show", tmp_path / "track.yaml")[2]
        .lower()
        .startswith(f"{tmp_path}/lane.yaml:4:10:".lower())
    )


def test_simulate_gives_one_result_for_any_number_of_jobs():
    one, two = (json.loads(hairpin(*SIMULATE, "--json", "--jobs", n).stdout) for n in (1, 2))
    assert one.pop("seconds") > 0
    assert two.pop("seconds") > 0
    assert one == two
    assert one["games"] == one["finished"] == sum(one["wins"]) == 30
    assert one["events"]["car_bumped"] > 0 < one["events"]["car_blocked"]


def test_games_past_the_round_limit_are_not_finished(run, tmp_path):
    (tmp_path / "t.yaml").write_text(SHORT_ROAD.read_text() + "options: {round_limit: 2}\n")
    result = json.loads(run("simulate", tmp_path / "t.yaml", "--games", 5, "--json")[1])
    assert (result["finished"], result["wins"], result["decisions"]) == (0, [0] * 5, 5 * 2 * 5)


def test_scenario_prints_the_result(run):
    result = json.loads(run("scenario", PUSH_BACK, "--json")[1])
    assert (result["finished"], result["winners"]) == (False, [])
    assert result["summary"]["squares"] == [4, 1, 2]
    assert {"car_bumped", "car_blocked"} < {event["type"] for event in result["events"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("actions:\n- {seat: 0, play: 7}", ":6:3: error: illegal action: Card 7 is not in"),
        ("actions:\n- {seat: 0, paly: 1}", ':6:3: error: unknown action "paly"; did you mean'),
        (
            "expect: {squares: [1, 0]}",
            ":5:19: error: expected squares to be [1, 0], but it is [0, 0]",
        ),
        ("expect: {sqares: [0, 0]}", 'the summary has no "sqares"; did you mean "squares"?'),
        ("setup: {squares: [3, 0]}", ":5:19: error: square 3 holds an obstacle"),
        ("options: {obstacle: random}", ':5:11: error: unknown key "obstacle"'),
    ],
)
def test_a_failing_scenario_exits_1_with_its_line(run, tmp_path, text, message):
    status, _, err = run("scenario", scenario_with(tmp_path, text))
    assert status == 1
    assert message in err


@pytest.mark.parametrize(
    "arguments",
    [("list",), ("show", SHORT_ROAD), ("check", SHORT_ROAD), SIMULATE, ("scenario", PUSH_BACK)],
    ids=lambda arguments: arguments[0],
)
def test_commands_with_no_window_import_no_graphics(arguments):
    done = hairpin(*arguments, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "pydantic" in imported
    assert not imported & {"arcade", "pyglet", "skia"}


def test_render_needs_no_display(tmp_path):
    done = hairpin("render", "grand-prix/classic", "-o", tmp_path / "a.png", without=["DISPLAY"])
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == f"Wrote {tmp_path / 'a.png'}.\n"
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.width == 1600
        assert len(picture.getcolors(1 << 24)) > 1000


@on_linux
def test_with_no_display_the_message_says_how_to_get_one():
    done = hairpin(without=["DISPLAY"])
    assert done.returncode == 1
    assert done.stderr.startswith("error: there is no display")
    assert "apt install" in done.stderr


@on_linux
def test_with_no_opengl_3_3_the_message_says_how_to_get_it():
    done = hairpin(MESA_GL_VERSION_OVERRIDE="2.1", LIBGL_ALWAYS_SOFTWARE="1")
    assert done.returncode == 1
    assert "needs OpenGL 3.3" in done.stderr
    assert "Traceback" not in done.stderr


def test_long_work_shows_a_progress_bar_on_a_terminal():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "game", *map(str, SIMULATE), "--games", "3", "--json"]
    terminal = {**os.environ, "TERM": "xterm"}
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, cwd=ROOT, env=terminal)
    assert json.loads(done.stdout)["games"] == 3
    assert b"Racing" in os.read(ours, 4096)
