"""Mods as people lay them out and zip them. Each either works, or is told why not."""

import json
import shutil
from pathlib import Path

import pytest

from tests.mods.samples import SQUARE, manifest, road, tokens
from tests.mods.test_installing import statuses, zipped

ZIPS = Path(__file__).parent / "zips"
CONE = road(tokens=[{"type": "cone", "at": 3}])
PARTS = {
    "tracks/lane.yaml": CONE,
    "tokens/cone.yaml": tokens(cone={"look": {"image": "cone"}}),
    "art/cone.svg": SQUARE,
}


def tracks(run, *arguments):
    return [track["id"] for track in json.loads(run("list", "--json", *arguments).out)]


def zip_of(tmp_path, files):
    (tmp_path / "mod.zip").write_bytes(zipped(files))
    return tmp_path / "mod.zip"


@pytest.mark.parametrize(
    ("name", "track"),
    [
        ("capital-folders", "plain/lane"),
        ("no-content-folder", "plain/lane"),
        ("cp866-unicode-extra", "cp866x/трасса"),
        ("gbk", "gbk/赛道"),
        ("dirs-as-files", "dirs-as-files/lane"),
    ],
)
def test_the_track_in_an_odd_zip_loads(run, name, track):
    assert run("check", ZIPS / f"{name}.zip").out == "1 file is fine.\n"
    installed = run("mods", "install", ZIPS / f"{name}.zip")
    assert (installed.code, installed.err, tracks(run)) == (0, "", [track])


def in_legacy_encoding(tmp_path, encoding, name, text):
    raw = name.encode(encoding)
    files = {"mod.yaml": manifest("a"), f"content/tracks/{'@' * len(raw)}.yaml": text}
    (tmp_path / "mod.zip").write_bytes(zipped(files).replace(b"@" * len(raw), raw))
    return tmp_path / "mod.zip"


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp932", "表ドリフト"), ("cp866", "трасса"), ("cp850", "østerå"), ("cp949", "경주로")],
)
def test_a_legacy_encoding_is_told_by_the_words_in_the_mod(run, tmp_path, encoding, name):
    run("mods", "install", in_legacy_encoding(tmp_path, encoding, name, f"{road()}# {name}"))
    assert tracks(run) == [f"a/{name}"]


def test_a_name_that_stays_garbled_is_pointed_out(run, tmp_path):
    installed = run("mods", "install", in_legacy_encoding(tmp_path, "gbk", "赛道", road()))
    assert "garbled by a legacy encoding" in installed.err


@pytest.mark.parametrize("lead", ["", "CONTENT/", "content/content/", "content/My Mod/"])
def test_content_is_found_with_a_folder_too_few_or_too_many(run, make_mod, lead):
    mod = make_mod("a", {lead + name.capitalize(): text for name, text in PARTS.items()})
    (mod / "mod.yaml").rename(mod / "Mod.YAML")
    assert run("check", mod).out == "3 files are fine.\n"
    assert run("show", mod / lead / "Tracks/lane.yaml").code == 0
    assert tracks(run, "--mod", mod) == ["a/lane"]


def test_a_mod_unpacked_too_deep_loads_is_updated_and_is_removed(run, make_mod, home):
    shutil.copytree(make_mod("a", PARTS), home / "mods/a-main/a")
    assert tracks(run) == ["a/lane"]
    run("mods", "install", make_mod("a", {"content/tracks/new.yaml": road()}))
    assert tracks(run) == ["a/new"]
    shutil.copytree(make_mod("b"), home / "mods/download/b")
    for id in "ab":
        run("mods", "remove", id)
    assert list((home / "mods").iterdir()) == []


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("lane.yaml", road(), "move it into content/tracks/"),
        ("tracks/lane.yaml", road(), "move it into content/tracks/"),
        ("content/lane.yaml", road(), "move it into content/tracks/"),
        ("content/track/lane.yaml", road(), "move it into content/tracks/"),
        ("content/tracks/cones.yaml", tokens(), "move it into content/tokens/"),
        ("content/tracks/lane.yaml.txt", road(), 'end its name in ".yaml"'),
        ("content/tracks/Road.yml", road(), "another has its id"),
        ("content/sound/card.wav", "", "move it into content/sounds/"),
        ("content/art/cone.gif", "", "save it as SVG"),
    ],
    ids=range(9),
)
def test_an_ignored_file_is_pointed_out(run, make_mod, name, text, advice):
    mod = make_mod("a", {"content/tracks/road.yaml": road(), name: text})
    for said in (run("check", mod).out, run("mods", "install", mod).err):
        assert f"{Path(name).name}:1:1: warning: this file is ignored" in said
        assert advice in said


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"content/tracks/lane.yaml": CONE}, 'unknown token type "cone"'),
        ({"content/art/cone.png": "text"}, "not a whole PNG"),
    ],
)
def test_a_mod_with_a_part_that_fails_is_not_called_fine(run, make_mod, files, cause):
    mod = make_mod("a", files)
    checked, installed = run("check", mod / "mod.yaml"), run("mods", "install", mod)
    assert (checked.code, cause in checked.out) == (1, True)
    assert (installed.code, cause in installed.err) == (1, True)
    assert "parts of it do not work" in installed.out


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"mod.yaml.txt": manifest("a")}, 'rename "mod.yaml.txt"'),
        ({"a.zip": ""}, 'install the "a.zip"'),
        ({"a/mod.yaml": manifest("a"), "content/tracks/x.yaml": road()}, "would be left out"),
    ],
)
def test_a_zip_that_cannot_work_says_why(run, tmp_path, files, cause):
    installed = run("mods", "install", zip_of(tmp_path, files))
    assert (installed.code, cause in installed.err) == (1, True)


@pytest.mark.parametrize("damage", [b'{"disabled": ["a",]}', b"", b"\xff\0\0", b'{"disabled": 1}'])
def test_a_damaged_record_is_reported_and_kept_and_switches_nothing_on(run, make_mod, home, damage):
    for id in "ab":
        run("mods", "install", make_mod(id, PARTS))
    (home / "mods.json").write_bytes(damage)
    assert run("list").err.count("warning: this file is damaged") == 1
    assert statuses(run) == {"a": "disabled", "b": "disabled"}
    assert (home / "mods.json").read_bytes() == damage
    assert "mods-damaged.json" in run("mods", "enable", "b").err
    assert statuses(run) == {"a": "disabled", "b": "enabled"}
    assert (home / "mods-damaged.json").read_bytes() == damage


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_notepad_is_not_damaged(run, make_mod, home, encoding):
    for id in "ab":
        run("mods", "install", make_mod(id))
    (home / "mods.json").write_text('{"disabled": ["a"]}', encoding=encoding)
    assert statuses(run) == {"a": "disabled", "b": "enabled"}
