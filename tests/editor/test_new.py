"""`hairpin new`, its starters, and the way in from the menu."""

import json
import re
from dataclasses import replace

import pytest

from game.cli import main
from game.content.loader import Loader
from game.editor import open_new_track
from game.editor.starters import new_track, starter_of
from game.engine.rules.ruleset import RULESETS
from tests.editor.test_building import bots_finish
from tests.support import hairpin, shipped

SHIPPED = ["grand-prix", "rumble-rage", "drift-derby", "crash-cup-race", "joyride"]


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main([*map(str, arguments)])
    return ended.value.code, *capsys.readouterr()


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_starter_is_commented_playable_and_points_at_its_schema(ruleset):
    path = new_track(Loader(), starter_of(RULESETS[ruleset], shipped()), None)
    entry, text = Loader().entry(path), path.read_text()
    assert (entry.track.ruleset.id, list(entry.problems)) == (ruleset, [])
    assert sum("# " in line for line in text.splitlines()) >= 5
    schema = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
    assert "properties" in json.loads((path.parent / schema).read_bytes())
    assert len(list((path.parent / schema).parent.iterdir())) == 1  # the rest would be a wait
    assert bots_finish(entry.track.changed(laps=entry.track.laps and 1))


def test_new_needs_no_graphics(home):
    done = hairpin("new", "joyride", "Übung 1", "--json", PYTHONPROFILEIMPORTTIME="1")
    assert json.loads(done.stdout) == {"kind": "track", "path": str(home / "tracks/übung-1.yaml")}
    assert not re.search(r"\| +(arcade|skia|pyglet)\b", done.stderr)


def test_new_never_replaces_a_file(capsys, home):
    for id in ("my-road", "my-road-2"):
        assert f"hairpin edit {id}\n" in run(capsys, "new", "grand-prix")[1]
    code, _, error = run(capsys, "new", "joyride", "-o", home / "tracks/my-road.yaml")
    assert (code, "exists already" in error) == (1, True)
    assert Loader().track("my-road").ruleset.id == "grand-prix"


def test_copy_of_a_track_differs_only_in_its_name(capsys):
    assert run(capsys, "new", "grand-prix/classic", "../Mine: 2")[0] == 0
    original, copy = (Loader().track(id) for id in ("grand-prix/classic", "mine-2"))
    lines = copy.path.read_text().replace('"../Mine: 2"', original.name).splitlines()
    assert lines[1:] == original.path.read_text().splitlines()


def test_copy_still_finds_a_map_and_a_script_that_lay_beside_the_original(capsys, tmp_path):
    (tmp_path / "road.yaml").write_text("format: 1\nkind: map\nlayout: path\nsquares: 17\n")
    (tmp_path / "rules.py").write_text("")
    source = tmp_path / "a.yaml"
    source.write_text(
        "format: 1\nkind: track\nname: A\nruleset: grand-prix\nmap: road.yaml\nscript: rules.py\n"
    )
    assert run(capsys, "new", source)[0] == 0
    copy = Loader().track("my-a")
    assert (copy.layout.map.squares, copy.file.script) == (17, str(tmp_path / "rules.py"))


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["new", "joyrid"], 1, 'did you mean "joyride"'),
        (["new", "zzz"], 1, "hairpin list"),
        (["new"], 2, "rumble-rage"),
        (["new", "joyride", "x" * 300], 1, "too long"),
        (["new", "joyride", "-o", "track.txt"], 2, ".yaml"),
        (["edit", "nowhere.yaml"], 1, "no such file"),
    ],
)
def test_bad_request_says_why_and_writes_nothing(capsys, home, arguments, code, words):
    status, _, error = run(capsys, *arguments)
    assert (status, words in error) == (code, True)
    assert not (home / "tracks").exists()


def test_new_mod_passes_its_check(capsys):
    folder = json.loads(run(capsys, "new", "mod", "Ice Age", "--json")[1])["path"]
    assert run(capsys, "check", folder)[0] == 0


def test_ruleset_with_no_starter_starts_from_one_of_its_tracks(home, monkeypatch):
    monkeypatch.setitem(RULESETS, "rally", replace(RULESETS["grand-prix"], id="rally"))
    assert starter_of(RULESETS["rally"], Loader()) is None
    (home / "tracks").mkdir()
    track = home / "tracks/a.yaml"
    track.write_text("format: 1\nkind: track\nname: A\nruleset: rally\nmap: country-road\n")
    assert starter_of(RULESETS["rally"], Loader()) == track


def test_dialog_makes_a_named_track_and_opens_it(author):
    open_new_track(author.app)
    assert {f"new-{ruleset}" for ruleset in SHIPPED} <= set(author.controls)
    author.fill_in("new-drift-derby", "Ice Rink")
    assert author.screen == "Editor"
    assert Loader().track("ice-rink").name == "Ice Rink"
    author.key("escape")
    assert author.screen == "Desk"


YARD = "format: 1\nkind: map\nname: Yard\nlayout: hex\nrows: |\n" + f"  {'.' * 24}\n" * 17


def test_a_track_started_on_a_map_is_finished_in_the_editor(author, capsys, home, tmp_path):
    (tmp_path / "yard.yaml").write_text(YARD)
    assert "--map FILE" in run(capsys, "new", tmp_path / "yard.yaml")[2]
    assert "edit yard\n" in run(capsys, "new", "joyride", "--map", tmp_path / "yard.yaml")[1]
    (tmp_path / "yard.yaml").unlink()
    author.open(home / "tracks/yard.yaml")
    assert any('"start" is missing' in problem for problem in author.problems)
    assert author.says("There is no start yet.")
    author.use("start").stroke((10, 9), (14, 16))
    author.use("checkpoints").stroke((15, 8), (23, 8)).stroke((0, 8), (8, 8)).key("ctrl+s")
    assert Loader().track("yard").name == "Yard"


def test_a_new_track_refers_to_a_map_that_it_can_find(capsys, home, tmp_path):
    (tmp_path / "yard.yaml").write_text(YARD)
    run(capsys, "new", "joyride", "--map", tmp_path / "yard.yaml", "-o", tmp_path / "a.yaml")
    assert (tmp_path / "a.yaml").read_text().endswith("map: yard.yaml\n")
    run(capsys, "new", "joyride", "Zoo", "--map", "wonder-zoo")
    assert (home / "tracks/zoo.yaml").read_text().endswith("map: wonder-zoo\n")


@pytest.mark.parametrize(
    ("what", "on_map", "code", "words"),
    [
        ("grand-prix", "wonder-zoo", 1, '"layout: path"'),
        ("joyride", "wonder-zo", 1, 'did you mean "wonder-zoo"'),
        ("mod", "wonder-zoo", 2, "needs a ruleset"),
    ],
)
def test_new_refuses_a_map_that_will_not_do(capsys, home, what, on_map, code, words):
    ended, _, error = run(capsys, "new", what, "--map", on_map)
    assert (ended, words in error, list(home.glob("tracks/*"))) == (code, True, [])
