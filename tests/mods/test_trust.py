"""Python runs only once the user has trusted those very bytes."""

import json
import os
import py_compile
import subprocess
import sys

import pytest

from game.art.still import still
from game.cli.commands import COMMANDS
from game.formats.problems import BadInput
from game.mods.records import read_records
from tests.mods.samples import COUNTER, document, loaded, manifest, play_cards, road, scripted
from tests.support import ROOT, new_match

SIMULATE = ("--games", 1, "--players", "random,random")


@pytest.fixture(params=["main", "token", "track"])
def mod(request, make_mod, tripwire):
    """The track a/road needs code, which is attached in each of the three ways."""
    code = tripwire.code + COUNTER
    if request.param == "token":
        return make_mod("a", scripted(code))
    if request.param == "track":
        return make_mod("a", {"rock.py": code, "content/tracks/road.yaml": road(script="rock.py")})
    return make_mod("a", {"rock.py": code, "content/tracks/road.yaml": road()}, script="rock.py")


def test_looking_runs_no_untrusted_code(mod, run, tripwire):
    assert run("mods", "install", mod).code == 0
    for command in (["mods", "list"], ["check", mod], ["show", "a/road"], ["check", "a/road"]):
        assert run(*command).code == 0
    assert "a/road" in run("list").out
    assert still(loaded().track("a/road")).strokes
    assert not tripwire.ran


@pytest.mark.parametrize("command", ["simulate", "play", "playtest", "scenario"])
def test_a_command_that_needs_the_code_stops_and_says_how_to_trust_it(
    mod, run, tripwire, tmp_path, command
):
    (tmp_path / "s.yaml").write_text(document("scenario", track="a/road", players=2))
    ran = run(command, tmp_path / "s.yaml" if command == "scenario" else "a/road", "--mod", mod)
    assert (ran.code, ran.out, tripwire.ran) == (1, "", False)
    assert all(words in ran.err for words in ("--trust", "mods trust a", "not sandboxed"))


def test_a_match_takes_no_action_while_its_code_waits(mod):
    with pytest.raises(BadInput, match="not trusted"):
        play_cards(new_match(loaded(mod).track("a/road"), 2), 1, 2)


def test_the_flag_trusts_for_one_run_only(mod, run, tripwire):
    assert run("simulate", "a/road", *SIMULATE, "--mod", mod, "--trust").code == 0
    assert tripwire.ran
    assert run("simulate", "a/road", *SIMULATE, "--mod", mod).code == 1


def test_the_flag_reaches_an_installed_mod_only_if_the_command_needs_it(
    mod, run, tripwire, tmp_path
):
    run("mods", "install", mod)
    assert run("list", "--trust").code == 0
    assert run("simulate", "grand-prix/classic", *SIMULATE, "--trust").code == 0
    assert not tripwire.ran
    (tmp_path / "s.yaml").write_text(document("scenario", track="a/road", players=2))
    assert run("scenario", tmp_path / "s.yaml", "--trust").code == 0
    assert tripwire.ran


@pytest.mark.parametrize("file", ["rock.py", "deep/other.py"])
def test_trust_ends_when_any_of_the_code_changes(mod, run, home, file):
    run("mods", "install", mod, "--trust")
    (home / "mods/a/content/tracks/more.yaml").write_text(road())
    assert run("simulate", "a/road", *SIMULATE).code == 0
    (home / "mods/a/deep").mkdir()
    with (home / "mods/a" / file).open("a") as code:
        code.write("\n")
    assert run("simulate", "a/road", *SIMULATE).code == 1
    assert "not sandboxed" in run("mods", "trust", "a").out
    assert run("simulate", "a/road", *SIMULATE).code == 0
    run("mods", "distrust", "a")
    assert run("simulate", "a/road", *SIMULATE).code == 1


def test_an_update_with_other_code_is_not_trusted(make_mod, run, tripwire):
    run("mods", "install", make_mod("a", {"main.py": ""}, script="main.py"), "--trust")
    run("mods", "install", make_mod("a", {"main.py": tripwire.code}, script="main.py"))
    assert json.loads(run("mods", "list", "--json").out)[0]["status"] == "untrusted"
    assert not tripwire.ran


def test_nothing_inside_a_mod_grants_trust(make_mod, run, tripwire):
    mod = make_mod("a", {"main.py": tripwire.code}, script="main.py")
    claim = json.dumps({"trusted": {"a": loaded(mod).mods["a"].python.fingerprint}})
    (mod / "mods.json").write_text(claim)
    assert run("mods", "install", mod).code == 0
    (mod / "mod.yaml").write_text(manifest("a", script="main.py", trusted=True))
    assert 'unknown key "trusted"' in run("list", "--mod", mod).err
    assert (read_records().trusted, tripwire.ran) == ({}, False)


def test_a_trusted_mod_waits_for_an_untrusted_requirement(make_mod, run, tripwire):
    run("mods", "install", make_mod("base", {"main.py": ""}, script="main.py"))
    top = make_mod("top", {"main.py": tripwire.code}, script="main.py", requires=["base"])
    run("mods", "install", top, "--trust")
    assert not tripwire.ran
    run("mods", "trust", "base")
    assert (run("list").err, tripwire.ran) == ("", True)


def test_no_pyc_is_run_or_written(make_mod, tmp_path, tripwire):
    main = "from . import tool\ntry:\n    from . import ghost\nexcept ImportError:\n    pass\n"
    mod = make_mod("a", {"main.py": main, "tool.py": ""}, script="main.py")
    (planted := tmp_path / "planted.py").write_text(tripwire.code)
    tag, unchecked = sys.implementation.cache_tag, py_compile.PycInvalidationMode.UNCHECKED_HASH
    for name in (f"__pycache__/main.{tag}.pyc", f"__pycache__/tool.{tag}.pyc", "ghost.pyc"):
        py_compile.compile(planted, mod / name, invalidation_mode=unchecked)
    before = {path: path.read_bytes() for path in mod.rglob("*.pyc")}
    assert list(loaded(mod, trust=True).code.mods) == ["a"]
    assert not tripwire.ran
    assert {path: path.read_bytes() for path in mod.rglob("*.pyc")} == before


def test_code_swapped_after_it_was_fingerprinted_is_not_what_runs(make_mod, run, home, tripwire):
    run("mods", "install", make_mod("a", scripted(COUNTER)), "--trust")
    loader = loaded()
    (home / "mods/a/rock.py").write_text(tripwire.code + COUNTER)
    assert not loader.track("a/road").waiting
    assert not tripwire.ran


def test_a_script_named_by_a_lone_track_needs_trust_too(run, tmp_path, tripwire):
    (script := tmp_path / "rules.py").write_text(tripwire.code + COUNTER)
    (track := tmp_path / "mine.yaml").write_text(road(script="rules.py"))
    assert run("check", track).code == 0
    assert str(script) in run("simulate", track, *SIMULATE).err
    assert not tripwire.ran
    assert run("simulate", track, *SIMULATE, "--trust").code == 0
    run("mods", "trust", script)
    assert run("simulate", track, *SIMULATE).code == 0
    script.write_text(COUNTER)
    assert run("simulate", track, *SIMULATE).code == 1


def test_an_unused_scripted_type_asks_for_no_trust(make_mod):
    assert not loaded(make_mod("a", scripted(COUNTER))).track("grand-prix/classic").waiting


def test_a_script_on_a_shipped_type_asks_for_trust(make_mod):
    changed = document("tokens", game="grand-prix", types={"mud": {"script": "rock.py"}})
    loader = loaded(make_mod("a", {"rock.py": COUNTER, "content/tokens/t.yaml": changed}))
    assert loader.track("grand-prix/classic").waiting == ("a",)


def test_a_packages_mod_is_found_without_being_imported(tmp_path, monkeypatch, run, tripwire):
    files = {
        "packed_mod/__init__.py": tripwire.code,
        "packed_mod/inner/mod.yaml": manifest("packed"),
        "packed_mod/inner/content/tracks/road.yaml": road(),
        "packed_mod-1.dist-info/METADATA": "Name: packed-mod\nVersion: 1\n",
        "packed_mod-1.dist-info/entry_points.txt": "[hairpin.mods]\na=packed_mod.inner\nb=nil\n",
    }
    for name, text in files.items():
        (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    monkeypatch.syspath_prepend(tmp_path / "site")
    listed = run("list")
    assert ("packed/road" in listed.out, 'names "nil"' in listed.err) == (True, True)
    assert "pip" in run("mods", "remove", "packed").err
    run("mods", "disable", "packed")
    assert "packed/road" not in run("list").out
    assert not tripwire.ran


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_both_flags(run, command):
    assert run(command, "--mod", "x", "--trust", "--help").code == 0


@pytest.mark.parametrize("command", ["simulate", "playtest"])
def test_spawned_workers_see_the_same_mods_and_trust(run, make_mod, tmp_path, command):
    run("mods", "pack", make_mod("a", scripted(COUNTER)), "-o", tmp_path / "r.zip")
    arguments = [command, "a/road", "--mod", str(tmp_path / "r.zip"), "--trust"]
    arguments += ["--games", "2", "--jobs", "2", "--players", "easy,easy"]
    start = "import multiprocessing as m, game.cli as c; m.set_start_method('spawn'); c.main()"
    ran = subprocess.run(
        [sys.executable, "-c", start, *arguments],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert (ran.returncode, ran.stderr) == (0, "")
