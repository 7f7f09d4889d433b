"""Installing, packing and removing, with good zips and bad ones."""

import io
import json
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.formats import limits
from game.formats.problems import BadInput
from game.mods import archive
from game.mods.installing import install, packed
from game.mods.records import read_records
from tests.mods.samples import loaded, manifest, road
from tests.support import EFFORT

GOOD = {"mod.yaml": manifest("a", version="2.0"), "content/tracks/road.yaml": road()}
CLUTTER = {"__MACOSX/My Mod/._mod.yaml": "\0", "__MACOSX/mod.yaml": "", ".DS_Store": ""}


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w") as packing:
        for name, text in files.items():
            packing.writestr(name if isinstance(name, ZipInfo) else ZipInfo(name), text, method)
    return data.getvalue()


def link(name):
    member = ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def statuses(run):
    return {mod["id"]: mod["status"] for mod in json.loads(run("mods", "list", "--json").out)}


@pytest.mark.parametrize(
    "files",
    [
        GOOD,
        {**{f"My Mod/{name}": text for name, text in GOOD.items()}, **CLUTTER, "Read me.txt": ""},
        {f"./one/two/{name}": text for name, text in GOOD.items()},
        {f"mod/{name}".replace("/", "\\"): text for name, text in GOOD.items()},
    ],
    ids=["flat", "wrapped on a Mac", "wrapped twice", "from Windows"],
)
def test_zips_install_as_people_make_them(run, tmp_path, home, files):
    (path := tmp_path / "mod.zip").write_bytes(zipped(files))
    assert run("show", "a/road", "--mod", path).code == 0
    assert run("check", path).code == 0
    assert run("mods", "install", path).code == 0
    mod = home / "mods/a"
    assert {p.relative_to(mod).as_posix() for p in mod.rglob("*") if p.is_file()} == set(GOOD)


def test_a_mod_is_installed_switched_and_removed(run, make_mod, home):
    run("mods", "install", make_mod("a", {**GOOD, "x.py": ""}), "--trust")
    assert "a/road" in run("list").out
    run("mods", "disable", "A")
    assert (statuses(run), run("show", "a/road").code) == ({"a": "disabled"}, 1)
    run("mods", "enable", "a")
    assert statuses(run) == {"a": "enabled"}
    run("mods", "remove", "a")
    assert (statuses(run), read_records().trusted, os.listdir(home / "mods")) == ({}, {}, [])


@pytest.mark.parametrize("command", ["enable", "disable", "remove", "trust"])
@pytest.mark.parametrize("id", ["b", "..", "../tracks", ""])
def test_an_unknown_id_is_an_error_that_changes_nothing(run, make_mod, home, command, id):
    install(make_mod("a"))
    before, ran = snapshot(home), run("mods", command, id)
    assert (ran.code, "no mod" in ran.err, snapshot(home)) == (1, True, before)


def test_a_zip_left_among_the_mods_is_pointed_out(run, home):
    (home / "mods").mkdir()
    (home / "mods/a.zip").write_bytes(zipped(GOOD))
    assert "a.zip:1:1: warning: a zip is not loaded from here" in run("mods", "list").err


def test_a_broken_mod_can_be_listed_and_removed(run, home):
    (home / "mods/Junk").mkdir(parents=True)
    assert statuses(run) == {"junk": "broken"}
    assert (run("mods", "remove", "junk").code, statuses(run)) == (0, {})


def test_an_update_replaces_the_whole_of_the_earlier_version(make_mod, home):
    install(make_mod("a", {"content/tracks/old.yaml": road()}))
    (home / "mods/a").rename(home / "mods/renamed")
    install(make_mod("a", GOOD))
    assert [id for id in loaded().library.files("tracks") if id.startswith("a/")] == ["a/road"]
    assert os.listdir(home / "mods") == ["renamed"]


def test_an_install_never_deletes_an_authors_repository(make_mod, home):
    install(make_mod("a"))
    (home / "mods/a/.git").mkdir()
    before = snapshot(home)
    install(home / "mods/a")
    with pytest.raises(BadInput, match="would be lost"):
        install(make_mod("a", GOOD))
    assert snapshot(home) == before


BAD_ZIPS = {
    "parent": (zipped({**GOOD, "../../x": ""}), "leaves"),
    "backslashes": (zipped({**GOOD, "a\\..\\..\\x": ""}), "leaves"),
    "absolute": (zipped({**GOOD, "/x": ""}), "leaves"),
    "drive": (zipped({**GOOD, "C:/x": ""}), "leaves"),
    "hidden in clutter": (zipped({**GOOD, "__MACOSX/../../x": ""}), "leaves"),
    "link": (zipped({**GOOD, link("content/maps"): "../.."}), "link"),
    "many files": (zipped({**GOOD, **{f"f{n}": "" for n in range(limits.MOD_FILES)}}), "limit"),
    "bzip2": (zipped(GOOD, ZIP_BZIP2), "ordinary"),
    "file and folder": (zipped({**GOOD, "content": "x"}), "cannot unpack"),
    "two mods": (zipped({"x/mod.yaml": manifest("x"), "y/mod.yaml": manifest("y")}), "several"),
    "no manifest": (zipped({"x": ""}), "no mod.yaml"),
    "cut short": (zipped(GOOD)[:-30], "not a zip"),
    "bad id": (zipped({"mod.yaml": manifest("../a")}), "mod.zip/mod.yaml:3:5"),
    "shipped id": (zipped({"mod.yaml": manifest("joyride")}), "shipped"),
    "script outside": (zipped({"mod.yaml": manifest("a", script="../x.py")}), "inside the mod"),
    "map outside": (zipped({**GOOD, "content/tracks/x.yaml": road(map="../../../m")}), "outside"),
    "not YAML": (zipped({**GOOD, "content/tracks/x.yaml": "a: ["}), "x.yaml"),
}


@pytest.mark.parametrize("name", BAD_ZIPS)
def test_a_refused_zip_leaves_nothing_behind_and_the_earlier_version_whole(
    run, make_mod, tmp_path, monkeypatch, name
):
    data, cause = BAD_ZIPS[name]
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    (path := tmp_path / "mod.zip").write_bytes(data)
    install(make_mod("a"))
    before, ran = snapshot(tmp_path), run("mods", "install", path, "--trust")
    assert (ran.code, snapshot(tmp_path)) == (1, before)
    assert cause in ran.err.replace("\\", "/")


@pytest.mark.parametrize("lying", [False, True])
def test_a_zip_cannot_unpack_past_the_limit(tmp_path, monkeypatch, lying):
    monkeypatch.setattr(limits, "MOD_BYTES", 10_000)
    data = zipped({**GOOD, "big": "0" * 200_000})
    if lying:
        data = data.replace((200_000).to_bytes(4, "little"), (5).to_bytes(4, "little"))
    (tmp_path / "mod.zip").write_bytes(data)
    with pytest.raises(BadInput):
        archive.unpack(tmp_path / "mod.zip", tmp_path / "out")
    assert sum(len(data or b"") for data in snapshot(tmp_path / "out").values()) <= 10_000


@pytest.mark.parametrize("name", ["content/tracks/x.yaml", "content/maps", "x.py", "mod.yaml"])
def test_a_folder_with_a_link_that_leaves_it_is_refused(make_mod, home, name):
    mod, other = make_mod("a", GOOD), make_mod("b")
    (mod / name).unlink(missing_ok=True)
    (mod / name).symlink_to(other / "mod.yaml" if "." in name else other)
    with pytest.raises(BadInput, match="link leaves"):
        install(mod)
    assert (loaded(mod).code.mods, os.listdir(home)) == ({}, [])


def test_removing_a_linked_mod_keeps_what_it_points_to(make_mod, run, home):
    (home / "mods").mkdir()
    (home / "mods/a").symlink_to(mod := make_mod("a"))
    assert run("mods", "remove", "a").code == 0
    assert (os.listdir(home / "mods"), os.listdir(mod)) == ([], ["mod.yaml"])


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize("step", ["copy", "swap"])
def test_an_install_that_the_disk_cuts_short_changes_nothing(
    make_mod, home, monkeypatch, earlier, step
):
    if earlier:
        install(make_mod("a"))
    before, failures, rename = snapshot(home), [OSError(28, "No space")], Path.rename

    def fail(*paths):
        if failures and (step == "copy" or paths[1].name == "a"):
            raise failures.pop()
        return rename(*paths)

    monkeypatch.setattr(*((shutil, "copyfile") if step == "copy" else (Path, "rename")), fail)
    with pytest.raises(BadInput, match="No space"):
        install(make_mod("a", GOOD))
    assert snapshot(home) == before


def test_packing_leaves_out_clutter_and_gives_the_same_zip_again(make_mod):
    mod = make_mod("a", {**GOOD, ".git/config": "", "__pycache__/x.pyc": "", "a.zip": ""})
    data = packed(mod)[1]
    os.utime(mod / "mod.yaml", (0, 0))
    assert (set(ZipFile(io.BytesIO(data)).namelist()), packed(mod)[1]) == (set(GOOD), data)


def unpacks_only_inside(data):
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "mod.zip")).write_bytes(data)
        (folder := Path(scratch, *"abcdefgh")).mkdir(parents=True)
        before = snapshot(Path(scratch))
        with suppress(BadInput):
            archive.unpack(path, folder)
        made = snapshot(Path(scratch)).keys() - before.keys()
        return all(file.is_relative_to(folder) and not file.is_symlink() for file in made)


PARTS = st.sampled_from(["..", ".", "", "a", "mod.yaml", ".. ", "é", "\0", "x" * 300, "__MACOSX"])
NAMES = st.builds(str.join, st.sampled_from("/\\"), st.lists(PARTS, min_size=1, max_size=5))


@settings(max_examples=80 * EFFORT)
@given(st.lists(st.tuples(NAMES.map("./{}".format), st.booleans()), max_size=4))
@example([("a/../../x", False)])
def test_no_names_make_a_zip_write_outside_or_crash(members):
    names = {ZipInfo(name).filename: linked for name, linked in members}
    files = {link(name) if linked else name: ".." for name, linked in names.items()}
    assert unpacks_only_inside(zipped({**GOOD, **files}))


@settings(max_examples=120 * EFFORT)
@given(st.lists(st.tuples(st.integers(0, len(zipped(GOOD)) - 1), st.integers(0, 255)), max_size=6))
def test_no_damage_makes_a_zip_write_outside_or_crash(changes):
    data = bytearray(zipped(GOOD))
    for place, byte in changes:
        data[place] = byte
    assert unpacks_only_inside(bytes(data))


@settings(max_examples=40 * EFFORT)
@given(st.builds(str.join, st.just("/"), st.lists(PARTS | st.just("map.yaml"), max_size=7)))
@example("../../../map.yaml")
def test_no_reference_reaches_a_map_outside_the_mod(reference):
    with TemporaryDirectory() as scratch:
        Path(scratch, "map.yaml").write_text("format: 1\nkind: map\nlayout: path\nsquares: 20\n")
        for name, text in {**GOOD, "content/tracks/road.yaml": road(map=f"./{reference}")}.items():
            (path := Path(scratch, "a", name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        with pytest.raises(BadInput):
            loaded(Path(scratch, "a")).track("a/road")
