import io
import json
import shutil
from zipfile import ZipFile

import pytest
from PIL import Image

from game.art.raster import Painter
from game.art.raster.photograph import photograph
from game.content.folders import shipped_folder
from game.content.sounds import sound_file
from game.mods.loading import Launch, load_mods
from game.play.simulation import play_bots
from tests.mods import conftest
from tests.mods.samples import COUNTER, MODS, beach, document, road, tokens

make_mod, run, tripwire = conftest.make_mod, conftest.run, conftest.tripwire
CONE = {"type": "cone", "at": 5}
BLOCKS = {"traits": {"blocks": True}}


def png(colour):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(data, "PNG")
    return data.getvalue()


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def seen(name, players=2):
    """A seeded game, and the board's pixels."""
    loader = load_mods(Launch(trust=True, names=(name,)))
    track = loader.track(name).changed(round_limit=12)
    outcome = play_bots(track, ["random"] * players, 5)
    events = [(event.type, getattr(event, "seat", None)) for event in outcome.events]
    places = [(node.name, node.at, node.template.traits) for node in outcome.match.state.scene]
    return events, places, photograph(track, Painter(loader.library), 300).tobytes()


@pytest.fixture
def become(tmp_path, monkeypatch):
    """Go to somebody else's user folder, which holds these files."""

    def become(name, files=None):
        write(folder := tmp_path / name, files or {})
        monkeypatch.setenv("HAIRPIN_HOME", str(folder))
        return folder

    return become


@pytest.fixture
def exported(run, tmp_path):
    def exported(track, file="out.zip"):
        ran = run("export", track, "-o", tmp_path / file, "--json")
        assert ran.code == 0, ran.err
        return tmp_path / file, json.loads(ran.out)

    return exported


def authors_files(colour="red", **cone):
    """A track that takes something from each of a user's folders."""
    base = document("theme", extends="countryside", scenery=[{"image": "statue", "share": 0.2}])
    gate = {"children": [{"type": "cone", "at": 1, "name": "post"}]}
    return {
        "art/cone.png": png(colour),
        "art/statue.png": png("blue"),
        "art/private.png": png("black"),
        "maps/lane.yaml": "# The lane.\n"
        + document("map", layout="path", squares=22, theme="dusk", tokens=[CONE]),
        "themes/base.yaml": base,
        "themes/dusk.yaml": document("theme", extends="base", path={"verge": colour}),
        "tokens/a.yaml": tokens(
            cone={"look": {"image": "cone"}, **(cone or BLOCKS)},
            gate=gate,
            unused={"look": {"image": "private"}, "script": "unused.py"},
        ),
        "tokens/b.yaml": tokens(
            gate={"children": {"post": {"at": 2}}}, mud={"look": {"image": "statue"}}
        ),
        "tokens/unused.py": COUNTER,
        "tracks/sky.png": png("pink"),
        "tracks/my-track.yaml": "# Mind the cones.\n"
        + road(
            map="lane",
            background={"image": "./sky.png", "scale": 0.4},
            scenery=[{"image": "statue", "at": 2}],
            tokens=[{"type": "gate", "at": 10}, {"type": "mud", "at": 15}],
        ),
    }


def test_a_track_plays_and_looks_the_same_in_an_empty_folder(become, exported, run):
    become("ann", authors_files())
    before = seen("my-track")
    path, said = exported("my-track")
    become("ben")
    assert run("mods", "install", path).err == ""
    assert seen(said["id"]) == before
    assert run("check", path).code == 0
    text = ZipFile(path).read("content/tracks/my-track.yaml").decode()
    assert ("# Mind the cones." in text, "# The lane." in text) == (True, True)
    assert said["files"] == [
        "content/tracks/my-track.yaml",
        *(f"files/{name}.png" for name in ("cone", "sky", "statue")),
        "mod.yaml",
    ]


def test_two_friends_tracks_of_one_name_change_neither_each_other_nor_ones_own(
    become, exported, run
):
    sent = []
    for name, files in (("ann", authors_files()), ("ben", authors_files("green", name="Soft"))):
        become(name, files)
        sent.append((seen("my-track"), *exported("my-track", f"{name}.zip")))
    become("cat", authors_files("white", traits={"blocks": True}, properties={"a": 1}))
    own = seen("my-track"), seen("grand-prix/classic")
    for _, path, _ in sent:
        assert run("mods", "install", path).err == ""
    assert [seen(said["id"]) for *_, said in sent] == [before for before, *_ in sent]
    assert (seen("my-track"), seen("grand-prix/classic")) == own


def test_a_newer_export_updates_the_older(become, exported, run):
    home = become("ann", {"tracks/a.yaml": road()})
    first, said = exported("a", "first.zip")
    write(home, {"tracks/a.yaml": road(name="Better")})
    second, _ = exported("a", "second.zip")
    become("ben")
    for path in (first, second):
        run("mods", "install", path)
    assert [(t["id"], t["name"]) for t in json.loads(run("list", "--json").out)] == [
        (said["id"], "Better")
    ]


def test_scripts_travel_with_what_they_import_and_name_and_need_trust(
    become, exported, run, make_mod, tripwire
):
    script = (
        "from pathlib import Path\nfrom game.api import Script, on\nfrom .names import LEFT\n"
        f"{tripwire.code}AT = int((Path(__file__).parent / 'at.txt').read_text())\n"
        "class Rock(Script):\n    @on('car_blocked', anywhere=True)\n    def hit(self, event):\n"
        "        self.match.face().place_token(LEFT, AT)\n"
    )
    kinds = tokens(rock={**BLOCKS, "script": "rock.py"}, pebble=BLOCKS)
    files = {"rock.py": script, "names.py": "LEFT = 'pebble'", "at.txt": "19"}
    rocks = [{"type": "rocks/rock", "at": at} for at in (3, 5, 7)]
    become("ann", {"tracks/a.yaml": road(tokens=rocks)})
    run("mods", "install", make_mod("rocks", {**files, "content/tokens/rock.yaml": kinds}))
    path, said = exported("a")
    assert not tripwire.ran
    before = seen("a")
    assert "pebble" in [name for name, *_ in before[1]]
    tripwire.mark.unlink()
    become("ben")
    run("mods", "install", path)
    assert "not trusted" in run("simulate", said["id"], "--players", "random,random").err
    assert not tripwire.ran
    assert seen(said["id"]) == before


def test_what_other_mods_add_to_a_game_goes_along_for_that_track_alone(become, exported, run):
    become("ann", {"tracks/a.yaml": beach(tokens=[{"type": "ice", "at": [16, 20]}])})
    for mod in ("winter", "homing-missile", "penalty-box", "switcheroo"):
        run("mods", "install", MODS / mod, "--trust")
    before = seen("a")
    path, said = exported("a")
    become("ben")
    run("mods", "install", path)
    assert seen(said["id"]) == before
    loader = load_mods()
    for id, has in ((said["id"], True), ("joyride/magma-moat", False)):
        track = loader.track(id)
        added = "homing-missile" in track.rules.items, "snow-plough" in track.racers
        assert (*added, bool(track.game.scripts)) == (has, has, has)
    assert run("new", said["id"], "Mine").code == 0
    assert "snow-plough" in load_mods().track("mine").racers


def test_a_mod_with_the_ruleset_is_required_and_brought_along(become, exported, run):
    become("ann")
    run("mods", "install", MODS / "racetrack", "--trust")
    before = seen("racetrack/kidney")
    path, said = exported("racetrack/kidney")
    become("ben")
    assert run("show", said["id"], "--mod", path, "--trust").code == 0
    assert "hairpin mods trust racetrack" in run("mods", "install", path).out
    assert seen(said["id"]) == before


def test_an_authors_sounds_are_heard_on_the_shared_track_alone(become, exported, run, driver):
    roar = (shipped_folder() / "sounds/roar.wav").read_bytes()
    become("ann", {"tracks/a.yaml": road(), "sounds/card.wav": roar})
    path, said = exported("a")
    become("ben")
    run("mods", "install", path)
    driver.play(said["id"], ["human", "easy"]).view.sound("card")
    driver.app.sounds.clear()
    driver.app.screen.update(0)
    assert [path.read_bytes() for path, _ in driver.app.sounds] == [roar]
    library = load_mods().library
    assert sound_file(library, "card", "grand-prix/classic") == shipped_folder() / "sounds/card.wav"


def test_a_traced_photograph_stays_at_home(become, exported):
    traced = road(background={"image": "./kitchen.png", "trace": True})
    become("ann", {"tracks/a.yaml": traced, "tracks/kitchen.png": png("red")})
    _, said = exported("a")
    assert (len(said["files"]), "only traced" in said["left_out"][0]) == (2, True)


def test_pack_bundles_from_the_authors_folder_and_names_the_rest(become, run, make_mod, tmp_path):
    files = authors_files()
    del files["tokens/b.yaml"]
    become("ann", files)
    mod = make_mod(
        "pack",
        {
            "content/tracks/a.yaml": road(map="lane", tokens=[{"type": "bust", "at": 9}]),
            "content/tokens/t.yaml": tokens(bust={"look": {"image": "statue"}}),
            "content/cups/c.yaml": document("cup", name="Cup", tracks=["a", "my-track"]),
        },
    )
    run("mods", "install", mod)
    before = seen("pack/a")
    ran = run("mods", "pack", mod, "-o", tmp_path / "pack.zip")
    assert ("lane.yaml" in ran.out, "statue.png" in ran.out) == (True, True)
    assert [("c.yaml" in line, "my-track" in line) for line in ran.err.splitlines()] == [
        (True, True)
    ]
    become("ben")
    run("mods", "install", tmp_path / "pack.zip")
    assert seen("pack/a") == before


def test_a_copy_written_elsewhere_takes_along_what_it_needs(become, run, tmp_path):
    files = authors_files()
    del files["tokens/b.yaml"]
    home = become("ann", files)
    before = seen("my-track")
    ran = run("new", "my-track", "Road", "-o", tmp_path / "gift/copy.yaml")
    assert "lane.yaml" in ran.out
    shutil.rmtree(home)
    assert seen(str(tmp_path / "gift/copy.yaml")) == before


def test_the_share_button_saves_and_its_file_opens_when_dropped(
    author, become, tmp_path, monkeypatch
):
    (desktop := tmp_path / "Desktop").mkdir()
    (desktop / "a.zip").write_text("somebody else's")
    monkeypatch.setattr("game.editor.screens.sharing.user_desktop_path", lambda: desktop)
    author.open(become("ann", {"tracks/a.yaml": road()}) / "tracks/a.yaml")
    author.use("token-mud").tap(4)
    for _ in range(2):
        author.click("share").click("write")
        assert author.says(str(desktop / "a-2.zip"))
        author.click("close")
    assert (desktop / "a.zip").read_text() == "somebody else's"
    become("ben")
    author.app.use(load_mods())
    author.drop(desktop / "a-2.zip")
    assert author.screen == "SetUp"
    assert [token.placement.type for token in author.app.screen.track.tokens] == ["mud"]


def test_a_dropped_zip_that_changes_more_than_its_track_is_asked_about(author, make_mod):
    files = {"content/tracks/a.yaml": road(), "content/tokens/t.yaml": tokens(mud={"name": "X"})}
    author.drop(make_mod("sly", files, track="a"))
    assert (author.screen, load_mods().mods) == ("AskChoice", {})


def test_a_mods_track_may_name_its_own_extended_type_in_full(make_mod):
    own = road(token_types={"bog": {"extends": "mud"}}, tokens=[{"type": "fen/bog", "at": 4}])
    mod = make_mod("fen", {"content/tracks/a.yaml": own})
    assert load_mods(Launch((str(mod),))).track("fen/a").tokens[0].placement.type == "bog"
