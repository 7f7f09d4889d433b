"""Prefabs, banners and gates through the commands: scripts, saves, replays and bots."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from game.cli import main
from game.content.frozen import freeze, thaw
from game.engine.geometry import towards
from game.mods.loading import load_mods
from game.play.recording.match_file import read_match
from game.play.recording.recording import Recording
from game.play.recording.states import StateReader, state_json
from tests.support import EXAMPLES, ROOT, new_match, problems_of, shipped_track, track_from

PARK = EXAMPLES / "crash-cup" / "prefab-park.yaml"
PADDOCK = (EXAMPLES / "joyride" / "paddock-loop.yaml").read_text()
CONVOY = """
format: 1
kind: track
name: Convoy
ruleset: grand-prix
map: {layout: path, squares: 20}
token_types:
  convoy: {script: roll.py, children: [{type: mud, name: lorry}, {type: mud, name: trailer, at: 9}]}
tokens: [{type: convoy, at: 8}]
"""
ROLL = """
from game.api import Script, on

class Roll(Script):
    @on("cards_revealed")
    def roll(self, event):
        self.node.at = min(self.node.at + 5, 18)
"""
COUNT = """
from game.api import Script, on

class Count(Script):
    step: int = 1
    total: int = 0

    @on("SIGNAL")
    def count(self, event):
        self.total += self.step
        self.say(f"{self.node.name} {self.total}")
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Writes files, runs a command among them, and returns its JSON."""
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            Path(name.replace("_", ".")).write_text(dedent(text))
        with pytest.raises(SystemExit) as ending:
            main([*command.split(), "--json"])
        out, err = capsys.readouterr()
        assert not ending.value.code, err
        return json.loads(out)

    return run


def played(run, players, **files):
    """The replay of a bots' game on track.yaml."""
    run(f"simulate track.yaml --trust --games 1 --seed 1 --players {players} --record out", **files)
    return run("replay out/game-0001.hairpin")


def said(result):
    return [event["text"] for event in result["events"] if event["type"] == "announced"]


def test_scenario_gives_every_node_on_the_board(run):
    actions = f"format: 1\nkind: scenario\ntrack: {PARK}\nplayers: 2\nactions: []"
    nodes = run("scenario s.yaml", s_yaml=actions)["nodes"]
    assert nodes["alley/doors/left"] == {"type": "flap", "at": [320, 208], "angle": 270}
    assert nodes["near-side"] == {"type": "banner", "at": [550, 30], "angle": 0}
    assert nodes["banner.2"] == {"type": "banner", "at": [1070, 300], "angle": 90}
    assert nodes["red"]["type"] == shipped_track("crash-cup/rumble-rage").node("red-car").type


def test_show_lists_children_but_no_banners(run):
    tokens = run(f"show {PARK}")["tokens"]
    assert tokens[0] == {"type": "mill", "at": [190, 590]}
    assert tokens[1] == {"type": "sail", "at": [190, 590], "name": "mill/sail", "parent": "mill"}
    assert "banner" not in {token["type"] for token in tokens}


def test_on_a_road_children_follow_a_script_and_leave_past_the_end(run):
    result = played(run, "normal,normal", track_yaml=CONVOY, roll_py=ROLL)
    assert result["finished"]
    assert result["nodes"]["convoy/lorry"]["at"] == result["nodes"]["convoy"]["at"] == 18
    assert "convoy/trailer" not in result["nodes"]


def test_children_still_follow_in_a_match_that_was_read_back():
    track = track_from(PARK.read_text())
    live = new_match(track, 2)
    live.state.scene["alley/doors"].angle = 10
    state = StateReader(type(live.state)).read(json.loads(json.dumps(state_json(live.state))))
    resumed = type(live)(thaw(freeze(track)), state)
    for match in (live, resumed):
        match.state.scene["alley"].at = (400, 200)
        match.state.scene["alley"].angle = 45
    assert resumed.state.scene == live.state.scene
    assert resumed.state.scene["alley/doors/left"].angle == pytest.approx(325)


def test_on_hexes_a_prefab_turns_with_its_side_and_move_node_takes_its_children():
    wall = (
        "token_types: {bend: {extends: barrier, children: [{type: barrier, at: [2, 0], side: ne}]}}"
    )
    track = track_from(f"{PADDOCK}  - {{type: bend, at: [4, 2], side: se}}\n{wall}")
    match = new_match(track, 2)
    child = match.state.scene["bend/barrier"]
    assert (child.at, child.side) == ((5, 4), "e")
    assert match.move_node("bend", (7, 1))
    assert child.at == (8, 3)


def test_a_checkpoints_script_hears_its_own_crossings_and_keeps_its_state(run):
    scripted = "item: true, name: toll, script: count.py, properties: {step: '10'}}"
    track = PADDOCK.replace("item: true}", scripted)
    result = played(
        run, "normal,normal", track_yaml=track, count_py=COUNT.replace("SIGNAL", "line_crossed")
    )
    taken = [e for e in result["events"] if e["type"] == "checkpoint_taken" and not e["checkpoint"]]
    assert said(result) == [f"toll {10 * n}" for n in range(1, len(taken) + 1)] != []
    assert result["nodes"]["toll"] == {"type": "checkpoint", "at": [21, 9], "angle": 0}
    assert {"start-line", "checkpoint.2"} < result["nodes"].keys()


def test_the_course_is_found_by_name_but_is_not_among_the_tokens_and_cannot_change():
    scene = track_from(PARK.read_text()).scene()
    assert [node.name for node in scene.course()][:2] == ["near-side", "banner.2"]
    assert "banner.2" in scene
    assert "banner" not in {node.type for node in scene}
    with pytest.raises(AttributeError, match="part of the course"):
        scene["banner.2"].at = (0, 0)
    with pytest.raises(ValueError, match="part of the course"):
        scene.remove("banner.2")
    twin = scene.copy()
    twin["near-side"].props["hits"] = 1
    assert (twin["near-side"].props, scene["near-side"].props) == ({"hits": 1}, {})


def test_a_banner_cannot_take_a_tokens_name():
    [problem] = problems_of(PARK.read_text().replace("name: near-side", "name: mill"))
    assert problem.startswith('track.yaml:10:46: error: the name "mill" is taken')


def test_saves_of_earlier_releases_gain_their_banners_and_gates():
    found = set()
    for path in (ROOT / "tests" / "play" / "fixtures").rglob("*.hairpin"):
        scene = Recording.restore(read_match(path), path, load_mods()).match.state.scene
        found |= {node.type for node in scene.course()}
    assert found == {"banner", "gate", "start", "checkpoint", "finish"}


def test_a_banners_script_hears_a_car_hit_it_and_no_other(run):
    track = PARK.read_text().replace("name: near-side", "name: near-side, script: count.py")
    scenario = """
    format: 1
    kind: scenario
    track: track.yaml
    players: 2
    options: {wobble: 0}
    setup: {cars: {red: [450, 100], blue: [450, 500]}}
    dice: [red, blue]
    actions: [roll, {flick: red, angle: 270, power: 1}]
    """
    count = COUNT.replace("SIGNAL", "body_hit")
    result = run("scenario s.yaml --trust", track_yaml=track, count_py=count, s_yaml=scenario)
    assert said(result) == ["near-side 1"]


def test_a_flick_carries_a_motors_children_round_and_the_replay_shows_them_there(run):
    tipped = "motor: 90}, children: [{type: pole, name: tip, at: [70, 0], body: {diameter: 20}}]}"
    track = PARK.read_text().replace("motor: 90}}", tipped)
    track += "rules: {winning_score: 1}\noptions: {round_limit: 1}"
    nodes = played(run, "easy,easy", track_yaml=track)["nodes"]
    sail, tip = nodes["mill/sail"], nodes["mill/sail/tip"]
    assert sail["angle"] != 20
    assert tip["at"] == pytest.approx(towards(sail["at"], sail["angle"], 70), abs=0.01)


def test_the_script_of_a_roads_finish_hears_the_winner_cross_it(run):
    track = CONVOY.replace("squares: 20", "squares: 20, finish: {script: count.py}")
    count = COUNT.replace("SIGNAL", "line_crossed")
    result = played(run, "normal,normal", track_yaml=track, roll_py=ROLL, count_py=count)
    crossed = [event["seat"] for event in result["events"] if event["type"] == "line_crossed"]
    assert result["winners"][0] in crossed
    assert said(result)[0] == "finish-line 1"
    assert result["nodes"]["finish-line"]["at"] == 21
